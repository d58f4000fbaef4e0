import { describe, expect, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { describeInput } from "@/lib/webmcp/core/schema/describe";
import { compileInput } from "@/lib/webmcp/core/schema/validate";

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3],
])("%s", (_version, zod) => {
  const parse = async (input, value) => compileInput(await describeInput({ input }), input)(value);

  test("a field with a default is not required, and the handler gets the default", async () => {
    const input = zod.object({ query: zod.string(), limit: zod.number().default(5) });
    expect(await describeInput({ input })).toMatchObject({
      required: ["query"],
      additionalProperties: false,
    });
    expect(await parse(input, { query: "a" })).toEqual({ input: { query: "a", limit: 5 } });
  });

  test.each(["date", "bigint"])("a %s is refused, and its field named", async (kind) => {
    const input = zod.object({ range: zod.object({ from: zod[kind]().optional() }) });
    await expect(describeInput({ input })).rejects.toThrow(`field "range.from" is a ${kind}`);
  });

  test("a union at the root works", async () => {
    const input = zod.union([zod.object({ id: zod.number() }), zod.object({ slug: zod.string() })]);
    expect(await describeInput({ input })).toMatchObject({ type: "object", anyOf: [{}, {}] });
    expect(await parse(input, { slug: "a" })).toEqual({ input: { slug: "a" } });
    expect((await parse(input, { slug: "a", id: 1 })).failure).toBeDefined();
  });

  test("an intersection takes both sides' fields and no others", async () => {
    const input = zod.object({ a: zod.number() }).and(zod.object({ b: zod.number() }));
    expect(await parse(input, { a: 1, b: 2 })).toEqual({ input: { a: 1, b: 2 } });
    expect((await parse(input, { a: 1, b: 2, c: 3 })).failure).toBeDefined();
  });

  test("a recursive schema is closed at every level", async () => {
    const node = zod.object({ children: zod.array(zod.lazy(() => node)) });
    const input = zod.object({ tree: node });
    expect((await parse(input, { tree: { children: [{ children: [] }] } })).failure).toBeUndefined();
    expect((await parse(input, { tree: { children: [{ children: [], x: 1 }] } })).failure).toBeDefined();
  });

  test("refinements, transforms and a pattern's flags all apply", async () => {
    const input = zod.object({
      code: zod
        .string()
        .regex(/^[a-z]+$/i)
        .transform((code) => code.toLowerCase()),
      even: zod.number().refine(async (value) => value % 2 === 0),
    });
    expect(await parse(input, { code: "ABC", even: 2 })).toEqual({ input: { code: "abc", even: 2 } });
    expect((await parse(input, { code: "1", even: 3 })).failure.error.issues).toEqual([
      { path: "code", rule: "format" },
      { path: "even", rule: "refinement" },
    ]);
  });

  test("unknown properties pass only where the schema allows them", async () => {
    const input = zod.object({
      meta: zod.object({}).passthrough(),
      tags: zod.record(zod.string(), zod.number()),
    });
    const value = { meta: { any: 1 }, tags: { a: 1 } };
    expect(await parse(input, value)).toEqual({ input: value });
  });

  test("input that is no object is refused", async () => {
    await expect(describeInput({ input: zod.string() })).rejects.toThrow("must be an object");
  });
});

test("Zod Mini works too", async () => {
  expect(await describeInput({ input: mini.object({ a: mini.string() }) })).toEqual({
    type: "object",
    properties: { a: { type: "string" } },
    required: ["a"],
    additionalProperties: false,
  });
});

test("a schema under the wrong key is named as such", async () => {
  await expect(describeInput({ input: { type: "object" } })).rejects.toThrow("goes under inputSchema");
  await expect(describeInput({ inputSchema: z.object({}) })).rejects.toThrow("goes under input");
});
