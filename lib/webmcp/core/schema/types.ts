export type JsonSchema = { readonly [keyword: string]: unknown };

export interface ZodIssue {
  code: string;
  path: PropertyKey[];
  message: string;
}

/** What Zod 4, Zod Mini and Zod 3 schemas have in common. Naming it keeps Zod out of client bundles. */
export interface ZodSchema<Input = unknown, Output = unknown> {
  readonly "~standard": { readonly types?: { readonly input: Input; readonly output: Output } | undefined };
  safeParseAsync(
    value: unknown,
  ): Promise<{ success: true; data: Output } | { success: false; error: { issues: ZodIssue[] } }>;
}

/** The two ways to declare a tool's input. With neither, it takes none. */
export interface InputSource {
  input?: ZodSchema;
  inputSchema?: JsonSchema;
}

export const NO_INPUT: JsonSchema = { type: "object", properties: {}, additionalProperties: false };
