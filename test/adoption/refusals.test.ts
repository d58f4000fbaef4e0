import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/commands";
import { emptyFolder } from "../support/folder";
import { cloneInto, commit, git, read, write } from "./copy";

const script = (folder: string, name: string, ...args: string[]) =>
  run(folder, [
    process.execPath,
    resolve("node_modules/tsx/dist/cli.mjs"),
    resolve(`scripts/${name}.ts`),
    ...args,
  ]);

async function expectRefusal(folder: string, command: string[], ...causes: string[]) {
  const before = git(folder, "status", "--short");
  const { code, output } = await script(folder, ...command);
  for (const cause of causes) expect(output).toContain(cause);
  expect(code).toBe(1);
  expect(git(folder, "status", "--short")).toBe(before);
}

test("remove refuses an unknown part, changes, a part in use and a folder that is not in git", async () => {
  const folder = cloneInto(emptyFolder());
  await expectRefusal(folder, ["remove"], "Name one or more of example, auth");
  await expectRefusal(folder, ["remove", "example", "exmaple"], 'There is no part "exmaple"');
  write(folder, { "lib/mine.ts": 'export * from "./example/products";\n' });
  await expectRefusal(folder, ["remove", "example"], "Commit or stash", "lib/mine.ts");
  commit(folder);
  await expectRefusal(folder, ["remove", "example"], "lib/mine.ts imports ./example/products");

  rmSync(join(folder, ".git"), { recursive: true });
  expect(await script(folder, "remove", "example")).toEqual({
    code: 1,
    output: expect.stringContaining("git init"),
  });
  expect(existsSync(join(folder, "lib/example"))).toBe(true);
});

test("remove keeps the user's own name, home page, pages and tools", async () => {
  const folder = cloneInto(emptyFolder());
  const own = {
    "content/index.md": "# Ours\n",
    "content/guides/ours.md": "# Ours\n",
    "app/(site)/ours/page.tsx": "export default () => null;\n",
    "lib/webmcp/tools/shop/empty-cart.ts": "export default [];\n",
    "webmcp.config.ts": 'export default { name: "Ours" };\n',
  };
  write(folder, own);
  commit(folder);
  expect((await script(folder, "remove", "example")).output).toContain("Removed example");
  for (const [path, text] of Object.entries(own)) expect(read(folder, path)).toBe(text);
});

function app(files: Record<string, string>): string {
  const folder = emptyFolder();
  git(folder, "init", "-q");
  write(folder, {
    "package.json":
      '\uFEFF{ "scripts": { "dev": "next dev -p 4000" }, "dependencies": { "zod": "^4.99.0", "next": "16.0.1" }, "devDependencies": { "tsx": "^4.99.0" } }',
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    "app/page.tsx": "",
    ...files,
  });
  commit(folder);
  return folder;
}

test("add-kit lists all that is in the way, and changes nothing", async () => {
  await expectRefusal(app({ "src/app/page.tsx": "" }), ["add-kit"], "src/app");
  await expectRefusal(app({ "tsconfig.json": "{}" }), ["add-kit"], '"@/*"');
  await expectRefusal(
    app({ "next.config.ts": 'export default { basePath: "/a" };' }),
    ["add-kit"],
    "basePath",
  );
  const inTheWay = [
    ...["instrumentation.js", "lib/env.ts", "lib/singleton/index.ts", "lib/db.ts", "postcss.config.js"],
    ...["app/mcp/page.tsx", "app/(group)/mcp/page.tsx", "pages/mcp.tsx", "public/llms.txt"],
  ];
  const folder = app({
    ...Object.fromEntries(inTheWay.map((path) => [path, "module.exports = {};"])),
    "scripts/seed.js": 'require("node:fs");',
    "package.json":
      '{ "scripts": { "doctor": "ours" }, "dependencies": { "zod": "^3.25.0", "next": "15.5.0", "esbuild": "^0.1.0" } }',
  });
  await expectRefusal(
    folder,
    ["add-kit"],
    ...inTheWay.map((path) => `\n${path}:`),
    "scripts/seed.js",
    '"doctor"',
    "zod is ^3.25.0",
    "next is 15.5.0",
    "esbuild is ^0.1.0",
  );
});

test("add-kit keeps flags and newer versions, publishes no content folder, and can run twice", async () => {
  const folder = app({
    "content/notes.md": "Private.",
    ".gitignore": "ours",
    "public/old.js": "module.exports = 1;",
  });
  expect((await script(folder, "add-kit")).code).toBe(0);
  expect(JSON.parse(read(folder, "package.json"))).toMatchObject({
    scripts: { dev: "tsx scripts/dev.ts -p 4000" },
    dependencies: {
      zod: "^4.99.0",
      tsx: "^4.99.0",
      next: JSON.parse(read(".", "package.json")).dependencies.next,
    },
  });
  expect(JSON.parse(read(folder, "package.json")).devDependencies).not.toHaveProperty("tsx");
  expect(read(folder, "webmcp.config.ts")).toContain('dir: "webmcp-content"');
  expect(read(folder, ".gitignore")).toMatch(/^ours\n[\s\S]*\.data/);
  commit(folder);
  expect((await script(folder, "add-kit")).code).toBe(0);
  expect(git(folder, "status", "--short")).toBe("");
});
