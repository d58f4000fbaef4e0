import fc from "fast-check";
import { expect, test } from "vitest";
import { restrictionOf } from "@/lib/webmcp/content/sources/contentstack/restriction";
import { expectErrors } from "@/test/support/console";
import { flatten } from "@/test/support/content";
import { startInstance, startStack } from "./support/instance";
import { embed, entry, field, node, openFields, type } from "./support/model";

const member = { viewer: { id: "1", groups: ["members"] } };
const paths = async (call) => flatten((await call("navigation")).pages).map(({ path }) => path);

test("a reference shows a page as a link and another entry as text, and nothing that its reader may not see", async () => {
  const closed = ["club", "lots", "soon", "draft", "memo", "perk", "missing"];
  const related = [...closed, "tea", "faq"].map((uid) => ({ uid }));
  const rich = node(
    "doc",
    closed.flatMap((uid) => [embed(uid, "block", "Secret"), node("p", [embed(uid, "inline", "Secret")])]),
  );
  rich.children.push(
    node("p", ["See ", embed("club", "link", "this"), " and ", embed("tea", "link", "that"), "."]),
  );
  const html = '<div class="embedded-entry" data-sys-entry-uid="club" sys-style-type="block">Secret</div>';
  const secret = (uid, more) => entry(uid, { title: `Secret ${uid}`, body: "Secret.", ...more });
  await startStack({
    page: [
      entry("open", { body: "", html, rich, related }),
      entry("tea"),
      entry("faq", { url: "", title: "Why?", body: "Because.", related: [{ uid: "faq" }, { uid: "perk" }] }),
      secret("club", { groups: ["members"], related: [{ uid: "lots" }, { uid: "perk" }, { uid: "soon" }] }),
      secret("lots", { url: "/club/lots" }),
      secret("soon", { publish_date: "2999-01-01" }),
      secret("draft", { hidden: true }),
      secret("perk", { url: null, groups: "members, staff", body: "Free beans." }),
    ],
    internal: [secret("memo")],
  });
  const { call, callAs, text } = await startInstance();
  expect(await text("open")).toBe(
    "See this and [that](/tea).\n\n[tea](/tea)\n\n**Why?**\n\nBecause.\n\nWhy?",
  );
  expect(await call("search", { query: "secret" })).toEqual({ results: [] });
  expect((await call("page-content", { pageId: "memo" })).error.code).toBe("page_not_found");
  expect((await callAs(member)("page-content", { slug: "club" })).content).toBe(
    "Secret.\n\n[Secret lots](/club/lots)\n\n**Secret perk**\n\nFree beans.",
  );
});

test("a doubtful restriction withholds its page and those below it, from everyone, and is logged", async () => {
  const log = expectErrors(/is left out, because its field/);
  const doubts = [
    { groups: [{ uid: "blt1" }] },
    { groups: 3 },
    { groups: " , " },
    { publish_date: "soon" },
    { expiry_date: "03/04/2999" },
    { hidden: "no" },
  ];
  await startStack({
    page: [
      entry("fine", { groups: [], publish_date: null, expiry_date: "", hidden: false }),
      ...doubts.flatMap((doubt, at) => [
        entry(`d${at}`, doubt),
        entry(`below${at}`, { url: `/d${at}/below` }),
      ]),
    ],
  });
  expect(await paths((await startInstance()).callAs(member))).toEqual(["/fine"]);
  expect(log).toHaveLength(doubts.length);
  expect(log[0]).toContain('page/d0 is left out, because its field "groups" does not hold names of groups');
});

test("no value of a groups field but an empty one leaves an entry open", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (groups) => {
      const isEmpty = [groups].flat().every((item) => item === null || item === "");
      expect(restrictionOf({ groups }, { fields: {} }).restriction?.groups === undefined).toBe(isEmpty);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test("a faulty entry or a repeated URL costs that entry, not the site", async () => {
  const log = expectErrors(/is left out/);
  await startStack({
    page: [
      entry("old", { url: "/Tea/", updated_at: "2020-01-01T00:00:00.000Z", groups: ["members"] }),
      entry("new", { url: "/tea", updated_at: "2021-01-01T00:00:00.000Z" }),
      entry("below", { url: "/tea/below" }),
      entry("comment", { body: "<!-- never closed" }),
      entry("dots", { url: "/a/../b" }),
      entry("elsewhere", { url: "https://example.org/a" }),
      entry("odd", { title: 7, body: { a: "\0" }, rich: "text", related: [null, 3], html: "a\0b" }),
    ],
  });
  const { call, text } = await startInstance();
  expect(await paths(call)).toEqual(["/odd", "/tea"]);
  expect(await text("tea")).toBe("About new.");
  expect(log.map((line) => /page\/(\w+)/.exec(line)[1]).sort()).toEqual(["comment", "dots", "old"]);
});

test("the fields that restrict are settings, and a misspelt one publishes nothing", async () => {
  const schema = [
    ...openFields,
    field("access", "global_field", { schema: [field("roles")] }),
    field("ends", "isodate"),
  ];
  const page = [entry("a"), entry("b", { access: { roles: "members" } }), entry("c", { ends: "2001-01-01" })];
  await startStack({ page }, [type("page", schema)]);
  const { call, callAs } = await startInstance({ fields: { groups: "access.roles", expiryDate: "ends" } });
  expect(await paths(call)).toEqual(["/a"]);
  expect((await callAs(member)("page-content", { slug: "b" })).content).toBe("About b.");

  const log = expectErrors("content.fields.groups");
  const misspelt = await startInstance({ fields: { groups: "access.role" } });
  expect((await misspelt.read("b")).error).toMatchObject({ code: "content_unavailable", reason: "settings" });
  expect(log.join()).toContain('"access.roles"');
});

test("each site reads its own branch and locale, with fallback unless that is off", async () => {
  await startStack({
    page: [
      entry("tea"),
      entry("about"),
      entry("tea", { locale: "de-de", url: "/tee", body: "[Mehr](/about), [Laden](/shop)" }),
      entry("next", { _branch: "redesign" }),
    ],
  });
  const sites = {
    de: { url: "/de", content: { locale: "de-DE" } },
    strict: { url: "/strict", content: { locale: "de-de", fallback: false, basePath: "/docs" } },
    beta: { url: "/beta", content: { branch: "redesign" } },
  };
  const { call, callAs } = await startInstance({}, { config: { sites } });
  expect(await paths(call)).toEqual(["/about", "/tea"]);
  expect(await paths(callAs({ page: "/de" }))).toEqual(["/de/about", "/de/tee"]);
  expect((await callAs({ page: "/de/tee" })("page-content")).content).toBe(
    "[Mehr](/de/about), [Laden](/shop)",
  );
  expect(await paths(callAs({ page: "/strict" }))).toEqual(["/strict/docs/tee"]);
  expect(await paths(callAs({ page: "/beta" }))).toEqual(["/beta/next"]);
});
