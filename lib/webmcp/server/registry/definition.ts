import { z } from "zod";
import { TOOL_NAME } from "../../core/names";
import { cleanPath } from "../../core/paths";
import { plainPath, seconds } from "../../core/settings/values";
import type { ToolDefinition } from "../../core/tool";
import { recordOf } from "../../core/unknown";

/** A definition, with where it came from. */
export interface Tool extends ToolDefinition {
  /** From the project's root. */
  file: string;
  provider: string;
}

/** What types cannot check, and what would open a tool up if it were mistyped in JavaScript. */
const shape = z.object(
  {
    name: z.string().regex(TOOL_NAME, "must be 1 to 128 letters, digits, _, - or ."),
    description: z.string().trim().min(1, "must say what the tool does"),
    access: z
      .union([z.literal("signed-in"), z.array(z.string())], 'must be "signed-in" or a list of groups')
      .optional(),
    consent: z
      .string()
      .regex(/^[\w.-]+$/, 'must be a category such as "functional"')
      .optional(),
    pages: z.array(plainPath).optional(),
    timeoutSeconds: seconds.optional(),
    execute: z.function(),
  },
  "must be a definition from defineTool, defineContext or defineForm, or an array of them",
);

function assertDefinition(value: unknown, file: string): asserts value is ToolDefinition {
  const issue = shape.safeParse(value).error?.issues[0];
  if (!issue) return;
  const subject = issue.path[0]
    ? `in the tool "${recordOf(value).name}", ${String(issue.path[0])}`
    : "the default export";
  const hint = issue.path[0] ? "" : ". If the file is no tool, start its name with _";
  throw new Error(`${file}: ${subject} ${issue.message}${hint}.`);
}

/** The tools that a file exports. `path` is the file's path below lib/webmcp/tools. */
export function toolsIn(path: string, exported: unknown): Tool[] {
  const file = `lib/webmcp/tools/${path}`;
  const provider = path.replace(/\/.*|\.\w+$/, "");
  return [exported].flat().map((definition) => {
    assertDefinition(definition, file);
    const annotations = { ...definition.annotations, ...(definition.confirm && { consequentialHint: true }) };
    return { ...definition, annotations, pages: definition.pages?.map(cleanPath), file, provider };
  });
}
