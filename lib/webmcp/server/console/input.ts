import type { z } from "zod";
import { toolError } from "../../core/failure";
import { failed, Refusal } from "../gate/outcome";

export function badRequest(message: string): Refusal {
  return new Refusal(failed(400, toolError(message, { code: "invalid_input" })));
}

export function requireInput<Output>(schema: z.ZodType<Output>, given: unknown): Output {
  const { success, data, error } = schema.safeParse(given);
  if (success) return data;
  throw badRequest(error.issues.map(({ path, message }) => [...path, message].join(": ")).join(". "));
}
