import { type OutputUnit, Validator } from "@cfworker/json-schema";
import { type Failure, toolError } from "../failure";
import { childOf } from "../unknown";
import { loosen } from "./loosen";
import type { JsonSchema, ZodIssue, ZodSchema } from "./types";

export interface Issue {
  /** Such as "items.0.quantity". A key that the caller made up shows as "*". */
  path: string;
  rule: string;
}

export type Parsed = { input: unknown; failure?: undefined } | { failure: Failure };
export type Parse = (value: unknown) => Promise<Parsed>;

type Finding = { keys: PropertyKey[]; rule: string };

const MAX_ISSUES = 20;
/** Errors that only say that a more exact one follows. */
const WRAPPER =
  /^(\$ref|allOf|if|(prefix|additional|unevaluated)?items|(pattern|additional|unevaluated)?properties)$/i;

export function invalidInput(issues: Issue[]): Failure {
  return toolError("The input does not match the tool's schema.", { code: "invalid_input", issues });
}

function fromValidator(errors: OutputUnit[]): Finding[] {
  return errors.slice(0, MAX_ISSUES * 10).flatMap((unit, at) => {
    if (WRAPPER.test(unit.keyword)) return [];
    const { keyword, instanceLocation, error } = unit.keyword === "false" ? (errors[at - 1] ?? unit) : unit;
    // To the validator, a known field with a wrong value was not evaluated either.
    const isReported = (): boolean =>
      errors.slice(0, at).some((earlier) => earlier.instanceLocation === unit.instanceLocation);
    if (keyword === "unevaluatedProperties" && isReported()) return [];
    const keys = instanceLocation.split("/").slice(1).map(decodeKey);
    const missing = keyword === "required" ? /"(.*)"/s.exec(error)?.[1] : undefined;
    return { keys: missing ? [...keys, missing] : keys, rule: keyword.replace("unevaluated", "additional") };
  });
}

function decodeKey(pointer: string): string {
  // Unlike decodeURI, this cannot throw on half a surrogate pair.
  const key = new URLSearchParams(`key=${pointer.replace(/[+&]/g, encodeURIComponent)}`).get("key") ?? "";
  return key.replaceAll("~1", "/").replaceAll("~0", "~");
}

function fromZod({ code, path }: ZodIssue): Finding {
  const rule = code === "custom" ? "refinement" : code.replace(/^invalid_(format|string)$/, "format");
  return { keys: path, rule };
}

/** Keeps array positions and the schema's own names, so that nothing the caller sent is echoed. */
function toIssues(findings: Finding[], value: unknown, declared: Set<PropertyKey>): Issue[] {
  const issues = new Map<string, Issue>();
  for (const { keys, rule } of findings) {
    let at = value;
    const shown = keys.map((key) => {
      const isKnown = Array.isArray(at) || declared.has(key);
      at = childOf(at, key);
      return isKnown ? String(key) : "*";
    });
    const path = shown.join(".");
    if (issues.size < MAX_ISSUES) issues.set(`${path} ${rule}`, { path, rule });
  }
  return [...issues.values()];
}

/** Checks a value against the advertised schema, then lets Zod refine it and fill in its defaults. */
export function compileInput(schema: JsonSchema, zod?: ZodSchema): Parse {
  const { root, nodes } = loosen(schema, Boolean(zod));
  const validator = new Validator(root, undefined, false);
  const declared = new Set(
    nodes.flatMap((node) => [...Object.keys(node.properties ?? {}), ...(node.required ?? [])]),
  );

  function check(value: unknown): Finding[] | undefined {
    try {
      const { valid, errors } = validator.validate(value);
      return valid ? undefined : fromValidator(errors);
    } catch {
      // A value that is not JSON, or one with more faults than the validator can list.
      return [{ keys: [], rule: "schema" }];
    }
  }

  return async (value) => {
    const refuse = (findings: Finding[]): Parsed => ({
      failure: invalidInput(toIssues(findings, value, declared)),
    });
    const findings = check(value);
    if (findings) return refuse(findings);
    if (!zod) return { input: value };
    const result = await zod.safeParseAsync(value);
    return result.success
      ? { input: result.data }
      : refuse(result.error.issues.slice(0, MAX_ISSUES).map(fromZod));
  };
}
