import { expect, test } from "vitest";
import { z } from "zod";
import { fieldsOf, readInput } from "@/components/webmcp/inspector/fields";
import { describeInput } from "@/lib/webmcp/core/schema/describe";

const formFor = async (input) => fieldsOf(await describeInput({ input }));

test.each([
  [z.string(), "text", "42", "42"],
  [z.string().nullable(), "text", " a ", " a "],
  [z.int(), "number", "0", 0],
  [z.boolean(), "choice", "false", false],
  [z.enum(["a", "b"]), "choice", '"b"', "b"],
  [z.union([z.literal(1), z.literal("all")]), "choice", "1", 1],
  [z.union([z.string(), z.int()]), "loose", "7", 7],
  [z.union([z.string(), z.int()]), "loose", "007", "007"],
  [z.array(z.string()), "json", '["a"]', ["a"]],
  [z.object({ a: z.number() }), "json", '{"a":1}', { a: 1 }],
  [z.unknown(), "json", "null", null],
])("field %# gives a value of its type", async (schema, kind, text, value) => {
  const fields = await formFor(z.object({ field: schema }));
  expect(fields[0].kind).toBe(kind);
  expect(readInput(fields, new Map([["field", text]]))).toEqual({ field: value });
});

test("an empty field is left out, and shows its default", async () => {
  const fields = await formFor(z.object({ query: z.string(), limit: z.number().default(5) }));
  expect(fields).toMatchObject([{ isRequired: true }, { isRequired: false, placeholder: "5" }]);
  expect(readInput(fields, new Map([["query", ""]]))).toEqual({});
});

test("broken JSON names its field", async () => {
  const fields = await formFor(z.object({ tags: z.array(z.string()) }));
  expect(() => readInput(fields, new Map([["tags", "[a"]]))).toThrow("tags is not valid JSON");
});

test("a union or a record has no form", async () => {
  expect(await formFor(z.union([z.object({ a: z.string() }), z.object({ b: z.string() })]))).toBeUndefined();
  expect(await formFor(z.record(z.string(), z.string()))).toBeUndefined();
});
