import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "github-slugger";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";

const pages = [
  ...readdirSync(".").filter((name) => ["README.md", "AGENTS.md"].includes(name)),
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).map((name) => join("docs", name)),
].filter((path) => path.endsWith(".md"));

const read = (path: string) => readFileSync(path, "utf8");
const parse = (text: string) => new MarkdownIt({ html: true }).parse(text, {});
const unindented = (code: string) => `\n${code.trim().replace(/^[ \t]+|[ \t\r]+$/gm, "")}\n`;

function codeProblems(text: string): string[] {
  const lines = text.split("\n");
  return parse(text).flatMap(({ type, info, content, map }) => {
    if (type !== "fence" || !/^(tsx?|typescript)\b/.test(info)) return [];
    const line = map?.[0] ?? 0;
    const source = lines[line - 1]?.match(/<!-- from: (\S+) -->/)?.[1];
    if (!source) return [`line ${line + 1}: put <!-- from: path/to/file.ts --> on the line above`];
    if (existsSync(source) && unindented(read(source)).includes(unindented(content))) return [];
    return [`line ${line + 1}: ${source} does not hold these lines`];
  });
}

function anchorsOf(path: string): string[] {
  return parse(read(path)).flatMap(({ type }, index, tokens) =>
    type === "heading_open" ? [slug(tokens[index + 1]?.content ?? "")] : [],
  );
}

function brokenLinks(page: string, text: string): string[] {
  return parse(text)
    .flatMap(({ children }) => children ?? [])
    .map((token) => String(token.attrGet("href") ?? token.attrGet("src") ?? ""))
    .filter((link) => link && !/^[a-z]+:/.test(link))
    .filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), decodeURIComponent(file)) : page;
      if (!existsSync(target)) return true;
      return anchor && target.endsWith(".md") && !anchorsOf(target).includes(decodeURIComponent(anchor));
    });
}

describe.each(pages)("%s", (page) => {
  test("shows only code that the repository holds", () => expect(codeProblems(read(page))).toEqual([]));
  test("links only to what exists", () => expect(brokenLinks(page, read(page))).toEqual([]));
});

test("the checks find what is wrong", () => {
  const block = "```ts\nconst nowhere = 1;\n```\n";
  expect(codeProblems(`${block}\n<!-- from: lib/env.ts -->\n${block}`)).toHaveLength(2);
  expect(brokenLinks("docs/deployment.md", "[a](gone.md) [b](#gone) [c](#vercel)")).toEqual([
    "gone.md",
    "#gone",
  ]);
});
