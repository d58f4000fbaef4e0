import { PAGE_SIZE } from "./requests";

type Scalar = string | number | boolean;

/** A value to equal, or a list of them. None can be an operator, so an agent's input is safe here. */
type Match<Value> = Extract<Value extends readonly (infer Item)[] ? Item : Value, Scalar>;

export interface CdaQuery<Fields> {
  where?: { [Key in keyof Fields]?: Match<Fields[Key]> | Match<Fields[Key]>[] };
  /** The start of a range and its end, both included. */
  between?: {
    [Key in keyof Fields]?: [from: Match<Fields[Key]> | undefined, to: Match<Fields[Key]> | undefined];
  };
  /** Text that a field must contain, in any letter case. */
  contains?: { [Key in keyof Fields]?: string };
  /** A field's uid, with a minus in front for descending order. */
  sort?: (keyof Fields & string) | `-${keyof Fields & string}`;
  /** At most 100. Entries that the viewer may not read count, and are then left out. */
  limit?: number;
  skip?: number;
}

function scalar(value: unknown): unknown {
  if (["string", "number", "boolean", "undefined"].includes(typeof value)) return value;
  throw new TypeError("A value in a Contentstack query must be a string, a number or a boolean.");
}

function fieldName(name: string): string {
  if (/^\w+(\.\w+)*$/.test(name)) return name;
  throw new TypeError("A field in a Contentstack query must be named by its uid.");
}

export function paramsOf<Fields>(query: CdaQuery<Fields>): Record<string, unknown> {
  const { where, between, contains, sort = "uid", limit = PAGE_SIZE, skip = 0 } = query;
  const conditions = (given: object | undefined, write: (value: unknown) => unknown): object[] =>
    Object.entries(given ?? {}).flatMap(([name, value]) =>
      value === undefined ? [] : [{ [fieldName(name)]: write(value) }],
    );
  const all = [
    ...conditions(where, (value) => (Array.isArray(value) ? { $in: value.map(scalar) } : scalar(value))),
    ...conditions(between, (range) => {
      const [$gte, $lte] = [range].flat().map(scalar);
      return $gte === undefined && $lte === undefined ? undefined : { $gte, $lte };
    }),
    ...conditions(contains, (text) => ({
      $regex: String(scalar(text)).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
      $options: "i",
    })),
  ].filter((condition) => Object.values(condition)[0] !== undefined);
  return {
    ...(all.length > 0 && { query: { $and: all } }),
    [sort.startsWith("-") ? "desc" : "asc"]: fieldName(sort.replace(/^-/, "")),
    limit: Math.min(Math.max(Math.trunc(limit) || 1, 1), PAGE_SIZE),
    skip: Math.max(Math.trunc(skip) || 0, 0),
  };
}
