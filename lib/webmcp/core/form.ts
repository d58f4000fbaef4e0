import type { Failure } from "./failure";
import type { ZodSchema } from "./schema/types";
import type { Availability, Awaitable, ContextFor, ToolDefinition } from "./tool";
import { recordOf } from "./unknown";
import type { Access } from "./viewer";

export interface FormDefinition<Name extends string, Given, Input, Result, Rule extends Access | undefined>
  extends Availability<Rule> {
  name: Name;
  title?: string;
  description: string;
  input: ZodSchema<Given, Input>;
  /** Fields that only people fill in, such as a honeypot or a CAPTCHA. Agents never see them. */
  humanFields?: ZodSchema;
  /** By default the visitor confirms a list of the fields. Word it yourself, or pass false to skip it. */
  confirm?: false | ((input: Input, context: ContextFor<Rule>) => Awaitable<string | Failure>);
  submit(input: Input, context: ContextFor<Rule>): Awaitable<Result>;
}

export type FormTool<
  Name extends string = string,
  Given = unknown,
  Input = unknown,
  Result = unknown,
  Rule extends Access | undefined = Access | undefined,
> = ToolDefinition<`form-${Name}`, Given, Input, Result, Rule> & {
  input: ZodSchema<Given, Input>;
  humanFields?: ZodSchema;
};

/** Further lines of a value are indented, so that none can pass for another field. */
function listFields(heading: string, input: unknown): string {
  const lines = Object.entries(recordOf(input))
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `${field}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .map((line) => line.replace(/\r\n|[\n\r\u2028\u2029]/g, "\n    "));
  return [heading, "", ...lines].join("\n");
}

/** Defines the tool `form-<name>`. `formAction` makes the same definition a Server Action for people. */
export function defineForm<
  const Name extends string,
  Given,
  Input,
  Result,
  Rule extends Access | undefined = undefined,
>(form: FormDefinition<Name, Given, Input, Result, Rule>): FormTool<Name, Given, Input, Result, Rule> {
  const { name, confirm, submit, ...shared } = form;
  return {
    ...shared,
    name: `form-${name}`,
    confirm: confirm === false ? undefined : (confirm ?? ((input) => listFields(form.title ?? name, input))),
    execute: submit,
  };
}
