import { z } from "zod";

/** What the doctor reads of a tool, in a manifest, a nonce's answer or an MCP list. */
export const toolShape = z.object({
  name: z.string(),
  description: z.string().default(""),
  inputSchema: z.looseObject({ required: z.array(z.string()).optional() }),
  annotations: z
    .object({ readOnlyHint: z.boolean().optional(), consequentialHint: z.boolean().optional() })
    .default({}),
  consent: z.string().optional(),
});
export type Tool = z.output<typeof toolShape>;

/** A tool that changes nothing, and needs no input and no visitor. A context comes first: it costs least. */
export function harmlessTool(tools: readonly Tool[]): Tool | undefined {
  const harmless = tools.filter(({ annotations, consent, inputSchema }) => {
    const needsInput = inputSchema.required?.length || inputSchema.anyOf || inputSchema.oneOf;
    return annotations.readOnlyHint && !annotations.consequentialHint && !consent && !needsInput;
  });
  return harmless.find(({ name }) => name.startsWith("get-")) ?? harmless[0];
}

export const counted = ({ length }: readonly unknown[]): string => `${length} tool${length === 1 ? "" : "s"}`;
