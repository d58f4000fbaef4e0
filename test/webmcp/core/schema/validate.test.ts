import fc from "fast-check";
import { expect, test } from "vitest";
import { describeInput } from "@/lib/webmcp/core/schema/describe";
import { compileInput } from "@/lib/webmcp/core/schema/validate";

const parserFor = async (inputSchema) => compileInput(await describeInput({ inputSchema }));
const issuesOf = async (schema, value) =>
  (await (await parserFor(schema))(value)).failure?.error.issues ?? [];
const withField = (field, more) => ({ type: "object", properties: { field }, ...more });

const order = {
  type: "object",
  required: ["items"],
  properties: {
    items: { type: "array", minItems: 1, maxItems: 2, items: { $ref: "#/$defs/item" } },
    note: { type: "string", minLength: 2, maxLength: 4 },
    gifts: { type: "object", additionalProperties: { type: "boolean" } },
  },
  $defs: {
    item: {
      type: "object",
      required: ["size"],
      properties: { size: { enum: ["s", "l"] }, count: { type: "integer", minimum: 1, maximum: 9 } },
    },
  },
};
const item = { size: "s" };

test.each([
  [{}, "items", "required"],
  [{ items: "x" }, "items", "type"],
  [{ items: [] }, "items", "minItems"],
  [{ items: [item, item, item] }, "items", "maxItems"],
  [{ items: [{}] }, "items.0.size", "required"],
  [{ items: [item, { size: "m" }] }, "items.1.size", "enum"],
  [{ items: [{ ...item, count: 0 }] }, "items.0.count", "minimum"],
  [{ items: [{ ...item, count: 10 }] }, "items.0.count", "maximum"],
  [{ items: [{ ...item, count: 1.5 }] }, "items.0.count", "type"],
  [{ items: [{ ...item, extra: 1 }] }, "items.0", "additionalProperties"],
  [{ items: [item], note: "a" }, "note", "minLength"],
  [{ items: [item], note: "abcde" }, "note", "maxLength"],
  [{ items: [item], extra: 1 }, "", "additionalProperties"],
  [{ items: [item], gifts: { 4111: "yes" } }, "gifts.*", "type"],
  [[], "", "type"],
])("%j breaks a rule at %j: %s", async (value, path, rule) => {
  expect(await issuesOf(order, value)).toContainEqual({ path, rule });
});

test("a known field with a wrong value is not also reported as unknown", async () => {
  expect(await issuesOf(order, { items: [{ size: "m" }] })).toEqual([{ path: "items.0.size", rule: "enum" }]);
});

test.each([
  ["an unknown keyword", { type: "string", "x-widget": { type: 4 } }, "a"],
  ["an unknown format", { type: "string", format: "colour" }, "a"],
  ["an unknown type", { type: "any" }, 1],
  ["a pattern from another language", { type: "string", pattern: "(?P<x>a)" }, "a"],
  ["a reference that leads nowhere", { $ref: "https://example.com/schema" }, { a: 1 }],
  ["required as a flag", { type: "object", required: true }, {}],
  ["nullable", { type: "string", nullable: true }, null],
  ["an exclusive bound as a flag", { type: "number", minimum: 0, exclusiveMinimum: true }, 0.5],
  ["an object with no listed properties", { type: "object" }, { a: 1 }],
])("%s does not break the tool", async (_name, field, value) => {
  expect(await issuesOf(withField(field), { field: value })).toEqual([]);
});

test("a list that must be unique is bounded", async () => {
  const schema = withField({ type: "array", uniqueItems: true });
  const numbers = (length) => ({ field: Array.from({ length }, (_, at) => at) });
  expect(await issuesOf(schema, numbers(1000))).toEqual([]);
  expect(await issuesOf(schema, { field: [1, 1] })).toEqual([{ path: "field", rule: "uniqueItems" }]);
  expect(await issuesOf(schema, numbers(40_000))).toEqual([{ path: "field", rule: "maxItems" }]);
});

test("no refusal echoes a key or a value that the caller sent", async () => {
  const parse = await parserFor(order);
  const secret = fc.string({ unit: "binary", maxLength: 6 }).map((noise) => `SECRET${noise}\ud800`);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      secret,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(
        fc.oneof(secret, fc.constantFrom("items", "note", "gifts", "size", "__proto__")),
        tie("value"),
        { maxKeys: 4 },
      ),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, async (sent) => {
      const { failure } = await parse(JSON.parse(JSON.stringify(sent)));
      expect(failure.error.issues.length).toBeGreaterThan(0);
      expect(JSON.stringify(failure)).not.toContain("SECRET");
    }),
    { seed: 2, numRuns: 400 },
  );
});
