import { describe, expect, test } from "vitest";
import { buildIndex } from "@/lib/webmcp/content/search/build";
import { openIndex } from "@/lib/webmcp/content/search/open";
import type { SearchDocument } from "@/lib/webmcp/content/search/types";

const section = (heading: string, text: string, code = "") => ({ heading, text, code });
const page = (title: string, text = "", ...more: SearchDocument["sections"]): SearchDocument => ({
  path: "/p",
  title,
  description: "",
  sections: [section("", text), ...more],
});

function search(documents: SearchDocument[], query: string, locale = "en", limit = 5) {
  const readable = new Uint8Array(documents.length).fill(1);
  return openIndex(buildIndex(documents, locale)).search(query, { readable, limit });
}
const titles = (documents: SearchDocument[], query: string, locale?: string) =>
  search(documents, query, locale).hits.map((hit) => documents[hit.document]?.title);
const finds = (text: string, query: string) =>
  titles([page("x", "unrelated"), page("y", text)], query).join() === "y";

describe("matching", () => {
  test.each([
    [
      "an identifier",
      "Call useEffect once",
      ["useEffect", "useeffect", "effect", "use effect", "use_effect"],
    ],
    ["snake case and acronyms", "MAX_RETRY_COUNT and parseHTMLString", ["maxRetryCount", "retry", "html"]],
    ["accents", "Crème brûlée in der Straße", ["creme brulee", "CRÈME", "cre\u0300me", "strasse"]],
    ["accents that the page lacks", "a cafe", ["café", "ｃａｆｅ"]],
    ["a prefix", "authentication", ["aut", "authent"]],
    [
      "a typo",
      "deployment",
      ["depolyment", "edployment", "deploymnt", "deployyment", "reployment", "eployment", "deplaymant"],
    ],
    ["one word as two", "frontmatter and wifi", ["front matter", "wi-fi"]],
    ["two words as one", "the front matter", ["frontmatter"]],
    ["Chinese", "这是站内搜索功能的说明", ["搜索", "搜", "站内搜索"]],
    ["Japanese", "私は東京でコーヒーを飲む", ["東京", "コーヒー", "ｺｰﾋｰ"]],
    ["Latin inside Japanese", "これはAstroの設定です", ["astro"]],
    ["Korean", "서울에서 집을 찾다", ["서울", "집"]],
    ["Thai", "ฉันชอบกาแฟมาก", ["กาแฟ"]],
    ["a word beside an emoji", "⚠️Hot", ["hot"]],
    ["a soft hyphen", "Kaf\u00adfee", ["kaffee"]],
    ["names of Object's own members", "__proto__ constructor", ["__proto__", "constructor"]],
  ])("%s", (_, text, queries) => {
    expect(queries.filter((query) => !finds(text, query))).toEqual([]);
  });

  test.each([
    ["en", "running", "runs"],
    ["de-AT", "Häusern", "Hauses"],
    ["fr", "chevaux", "cheval"],
    ["fr", "configurées", "configuration"],
    ["es", "configuración", "configuramos"],
    ["it", "abbandonato", "abbandonerà"],
    ["pt-BR", "trabalhando", "trabalhos"],
    ["nl", "mogelijkheden", "mogelijkheid"],
    ["sv", "bilarna", "bilens"],
    ["da", "bilerne", "bilens"],
    ["nb", "bilene", "bilers"],
    ["fi", "talossa", "talolle"],
    ["hu", "házban", "házak"],
    ["ro", "frumoasele", "frumoasă"],
    ["ru", "книгами", "книгу"],
    ["tr", "kitaplar", "kitaptan"],
    ["id", "membaca", "bacaan"],
    ["ar", "الكتاب", "كتابها"],
    ["lt", "namuose", "namams"],
    ["el", "βιβλία", "βιβλίων"],
    ["ga", "bádóir", "bádóireacht"],
  ])("word forms in %s: %s, %s", (locale, text, query) => {
    // The site has the query's own spelling too, so that no correction can stand in for the stemmer.
    expect(titles([page("x", text), page("y", query)], query, locale)).toEqual(["y", "x"]);
  });

  test("a word typed without its accents finds its other forms", () => {
    const pages = [page("a", "configuración"), page("b", "configuramos")];
    expect(titles(pages, "configuracion", "es")).toEqual(["a", "b"]);
  });

  test.each([
    ["de", "Kaffeemühle", "Mühle"],
    ["de", "der Platz für die Arbeit", "Arbeitsplatz"],
    ["nl", "koffiemolen", "molen"],
    ["sv", "en kvarn för kaffe", "kaffekvarn"],
  ])("compounds in %s: %s, %s", (locale, text, query) => {
    expect(titles([page("x", text), page("y", query), page("z")], query, locale)).toEqual(["y", "x"]);
  });

  test("in English, a word's end is no word", () => {
    expect(titles([page("x", "spring"), page("y", "ring")], "ring")).toEqual(["y"]);
  });

  test("C, C++ and C# are different words", () => {
    const pages = [page("C"), page("C++"), page("C#")];
    expect(["c", "c++", "c#"].map((query) => titles(pages, query))).toEqual([["C"], ["C++"], ["C#"]]);
  });

  test("neither a number nor a word that the site has is corrected", () => {
    expect(titles([page("2025")], "2024")).toEqual([]);
    expect(titles([page("Rooting"), page("Routing")], "routing")).toEqual(["Routing"]);
  });

  test.each(["", "  ", "?!*(", "_", "\ud800", "zzzzqqqq"])("%j finds nothing", (query) => {
    expect(search([page("Coffee")], query)).toEqual({ hits: [], terms: [] });
  });

  test("a query is read no further than its limit", () => {
    expect(titles([page("Coffee"), page("Tea")], `tea ${"x ".repeat(1e6)} coffee`)).toEqual(["Tea"]);
  });
});

describe("ranking", () => {
  test.each(["routing", "routng"])("%s puts Routing before Rooting", (query) => {
    expect(titles([page("Rooting"), page("Routing")], query)[0]).toBe("Routing");
  });

  test("a title beats a heading, which beats text, which beats code", () => {
    const pages = [
      page("code", "", section("", "", "grinder")),
      page("text", "grinder"),
      page("heading", "", section("Grinder", "")),
      page("Grinder"),
    ];
    expect(titles(pages, "grinder")).toEqual(["Grinder", "heading", "text", "code"]);
  });

  test("a title that is the query beats one that contains it", () => {
    expect(titles([page("Cold brew for a crowd"), page("Cold brew")], "cold brew")[0]).toBe("Cold brew");
  });

  test("the path and the description are searched", () => {
    const pages = [
      { ...page("a"), path: "/legal/imprint" },
      { ...page("b"), description: "Our beans" },
    ];
    expect(["legal", "imprint", "beans"].map((query) => titles(pages, query))).toEqual([["a"], ["a"], ["b"]]);
  });

  test("a larger limit only adds hits, and equals keep the site's order", () => {
    const pages = Array.from({ length: 30 }, () => page("Same"));
    const documents = (limit: number) => search(pages, "same", "en", limit).hits.map((hit) => hit.document);
    expect([0, 3, 99].map(documents)).toEqual([[], [0, 1, 2], pages.map((_, at) => at)]);
  });

  test.each([
    ["brewing", 0],
    ["water", 2],
    ["brewing temperature", 2],
    ["grind size", 1],
    ["setTimer", 3],
  ])("the best section for %s is %i", (query, expected) => {
    const guide = page(
      "Brewing",
      "Brewing needs water and patience.",
      section("Grind size", "Finer for brewing espresso."),
      section("Water", "Keep the temperature steady, whatever the grind."),
      section("Timing", "Four minutes.", "setTimer(240)"),
    );
    expect(search([guide], query).hits).toEqual([{ document: 0, section: expected }]);
  });
});

describe("the stored index", () => {
  const bytes = buildIndex([page("Coffee")], "en");

  test("opens at any offset in a buffer", () => {
    const shifted = Buffer.concat([Buffer.alloc(1), bytes]).subarray(1);
    expect(openIndex(shifted).search("coffee", { readable: Uint8Array.of(1), limit: 1 }).hits).toHaveLength(
      1,
    );
  });

  test("may hold no page, or a page with no section", () => {
    expect(titles([], "coffee")).toEqual([]);
    expect(titles([{ ...page("Coffee"), sections: [] }], "coffee")).toEqual(["Coffee"]);
  });

  test.each([0, 6, bytes.length - 4])("is refused when cut to %i bytes", (length) => {
    expect(() => openIndex(bytes.slice(0, length))).toThrow("Build the site again");
  });
});
