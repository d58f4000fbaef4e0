// Needs no build. Run it alone after changing a part: npm run test:adoption -- parts

import { posix } from "node:path";
import { expect, test } from "vitest";
import { brokenImports } from "@/scripts/remove/imports";
import { withoutMarked } from "@/scripts/remove/markers";
import { PART_NAMES, parts, within } from "@/scripts/remove/parts";
import { planRemoval } from "@/scripts/remove/plan";
import { emptyFolder } from "../support/folder";
import { cloneInto, git, read } from "./copy";

let cached: Map<string, string>;

function projectFiles() {
  if (cached) return cached;
  const folder = cloneInto(emptyFolder());
  const paths = git(folder, "ls-files", "-z").split("\0").filter(Boolean);
  cached = new Map(paths.map((path) => [path, read(folder, path)]));
  return cached;
}

const choices = Array.from({ length: 2 ** PART_NAMES.length }, (_, bits) =>
  PART_NAMES.filter((_name, at) => bits & (1 << at)),
);

test.for(choices.slice(1).map((names) => ({ names })))("nothing that stays needs $names", ({ names }) => {
  const plan = planRemoval(projectFiles(), names);
  const packages = names.flatMap((name) => parts[name].dependencies ?? []);
  const scripts = names.flatMap((name) => parts[name].scripts ?? []);
  const isGone = (path) => plan.deleted.includes(path);
  const problems = [...plan.kept]
    .filter(([path]) => !within(["scripts/remove", "test/adoption", "CHANGELOG.md"])(path))
    .flatMap(([path, text]) => {
      const all = (pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
      return [
        ...all(/\]\(([^)#]+)/g).filter((link) => isGone(posix.join(posix.dirname(path), link))),
        ...all(/<!-- from: (\S+)/g).filter(isGone),
        ...(path === "package.json" ? all(/ ([\w/.-]+\.ts)\b/g).filter(isGone) : []),
        ...all(/npm run ([\w:-]+)/g).filter((script) => scripts.includes(script)),
        ...all(/\b(part:[a-z]+)/g).filter((mark) => names.includes(mark.slice(5))),
      ].map((found) => `${path} names ${found}`);
    });
  expect([...brokenImports(plan, packages), ...new Set(problems)]).toEqual([]);
});

test("no file that is named for a part outlives it", () => {
  const { kept } = planRemoval(projectFiles(), PART_NAMES);
  const left = [...kept.keys()].filter((path) => !/^(prisma\/migrations|docs\/examples\/auth)\//.test(path));
  expect(left.filter((path) => /(?<![.\w]|own-)(example|auth|contentstack|bench)\b/.test(path))).toEqual([]);
  expect(left.filter((path) => /^(content|lib\/webmcp\/tools\/.+|app\/\(site\))\//.test(path))).toEqual([
    "content/index.md",
  ]);
  expect(left.filter((path) => /Tern (&|&amp;) Ember/.test(kept.get(path)))).toEqual([
    "scripts/remove/parts.ts",
  ]);
});

test.for([
  ["a\nb // part:x\nc // part:xy\n", "a\nc // part:xy\n"],
  ["a\r\n<B /> {/* part:x */}\r\nc\r\n", "a\r\nc\r\n"],
  ["a\n\n# part:x:start\nb\n# part:y\n# part:x:end\n\nc\n", "a\n\nc\n"],
  ["a\n\n<!-- part:x:start -->\nb\n<!-- part:x:end -->\n", "a\n"],
  ["| a <!-- part:x --> | b |\r\n| c | d |\r\n", "| c | d |\r\n"],
  ["| a |\n| b <!-- part:x --> |\n", "| a |\n"],
  ["One. <!-- part:x:start -->Two.<!-- part:x:end --> Three.", "One. Three."],
  ["Write `// part:x` there.\n", "Write `// part:x` there.\n"],
])("marked lines go: %j", ([text, expected]) => {
  expect(withoutMarked(text, "x", "file")).toBe(expected);
});

test.for(["a\n// part:x:start\nb\n", "a\n// part:x:end\n"])("an unpaired mark is refused: %j", (text) => {
  expect(() => withoutMarked(text, "x", "file")).toThrow("file:2");
});
