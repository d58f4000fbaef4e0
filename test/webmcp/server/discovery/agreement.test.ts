import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "@/lib/webmcp/core/advertised";
import { sql } from "@/test/support/gate";
import { startRemote } from "@/test/support/remote";
import { rpcMessage } from "@/test/support/rpc";

const NAMES = ["a", "b", "c", "d"];
const PROVIDERS = ["one", "two"];
const PATHS = ["/", "/shop", "/shop/cart", "/about"];

const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, fc.constant(value));
const definition = fc.record({
  annotations: fc.record({ readOnlyHint: fc.constantFrom(true, true, false) }),
  remote: fc.constantFrom(undefined, undefined, true, false),
  consent: rarely("functional"),
  confirm: rarely(() => "Sure?"),
  access: rarely("signed-in"),
  pages: fc.oneof(fc.constant(undefined), fc.constant(undefined), fc.subarray(PATHS, { minLength: 1 })),
});
const toggle = some({
  enabled: fc.boolean(),
  remote: fc.boolean(),
  consent: fc.record({ required: fc.boolean() }),
});
const tools = fc.dictionary(fc.constantFrom(...NAMES, ...PROVIDERS), toggle, { maxKeys: 2 });
const pages = fc.dictionary(fc.constantFrom(...PATHS), fc.record({ tools }), { maxKeys: 2 });
const layer = fc.record({
  tools,
  pages,
  mcp: fc.record({ enabled: fc.constantFrom(true, true, true, false) }),
});
const world = fc.record({
  definitions: fc.tuple(...NAMES.map(() => definition)),
  top: layer,
  de: layer,
  switches: fc.subarray([...NAMES, ...PROVIDERS], { maxLength: 1 }),
  prefix: fc.constantFrom("", "/de"),
});

const namesOf = (entries) => entries.map(({ name }) => name).sort();
const isBelow = (page) => (base) => `${page}/`.startsWith(new URL(base).pathname.replace(/\/?$/, "/"));

async function start({ definitions, top, de, switches }) {
  await sql("TRUNCATE webmcp_switch, webmcp_counter");
  await sql(
    "INSERT INTO webmcp_switch (environment, key, created_by) SELECT 'production', unnest($1::text[]), 'test'",
    [switches],
  );
  const files = definitions.map((fields, at) => [
    `${PROVIDERS[at % 2]}/${NAMES[at]}.ts`,
    { ...fields, name: NAMES[at], description: "A tool.", execute: () => "ran" },
  ]);
  return startRemote({
    config: { ...top, sites: { de: { url: "/de", ...de } } },
    tools: Object.fromEntries(files),
  });
}

test("the manifest, the nonce's list, discovery, MCP and the gate agree", { timeout: 600_000 }, async () => {
  const seen = new Set();
  const agree = fc.asyncProperty(world, async ({ prefix, ...rest }) => {
    const app = await start(rest);
    const manifest = await app.getManifest({ site: prefix ? "de" : "default" });
    const listed = (await app.json(`${prefix}/.well-known/webmcp`)).tools;

    for (const page of PATHS.map((path) => (prefix + path).replace(/(.)\/$/, "$1"))) {
      const visitor = app.client({ page });
      const grant = (await visitor.grant()).body;
      const rules = manifest.rules.concat(grant.switches ?? []);
      const inBrowser = manifest.tools
        .map((tool) => ({ name: tool.name, ...decide(tool, { rules, prefix, page }) }))
        .filter(({ withheld }) => !withheld);
      const discovered = listed.filter(
        ({ call: { browser } }) => browser?.pages.some(isBelow(page)) && !browser.except?.some(isBelow(page)),
      );
      const answers = await Promise.all(
        NAMES.map(async (name) => ({ name, ...(await visitor.call(name, {})) })),
      );

      expect(namesOf(inBrowser)).toEqual(namesOf(grant.tools));
      expect(namesOf(discovered)).toEqual(namesOf(grant.tools));
      expect(namesOf(answers.filter(({ status }) => status !== 404))).toEqual(namesOf(grant.tools));
      expect(namesOf(answers.filter(({ status }) => status === 403))).toEqual(
        namesOf(inBrowser.filter(({ consent }) => consent)),
      );
      for (const { status } of answers) seen.add(status);
    }

    for (const { name, call } of listed.filter(({ call }) => call.http)) {
      expect((await app.client({ page: call.http.path }).call(name, {})).body).toBe("ran");
    }

    const rpc = async (method, params?) =>
      (await (await app.rpc(rpcMessage(method, params), { url: `${prefix}/mcp` })).json()).result;
    const remote = namesOf((await rpc("tools/list"))?.tools ?? []);
    expect(namesOf(listed.filter(({ call }) => call.mcp))).toEqual(remote);
    for (const name of NAMES) {
      const text = (await rpc("tools/call", { name }))?.content[0].text;
      expect(text).toBe(remote.includes(name) ? '"ran"' : undefined);
      seen.add(text);
    }
  });
  await fc.assert(agree, { seed: 5, numRuns: 60 });
  expect(seen).toEqual(new Set([200, 403, 404, 428, '"ran"', undefined]));
});
