import { headers as requestHeaders } from "next/headers";
import type { Failure } from "../../core/failure";
import type { FormTool } from "../../core/form";
import { cleanPath } from "../../core/paths";
import { describeInput } from "../../core/schema/describe";
import type { ZodSchema } from "../../core/schema/types";
import { type Issue, invalidInput } from "../../core/schema/validate";
import { getViewer } from "../../viewer";
import { callerOf } from "../caller";
import { runCall } from "../gate";
import { failed, Refusal, refused } from "../gate/outcome";
import { inputOf } from "../registry/input";
import { getVisitorId } from "../visitor-id";
import { MAX_BODY_BYTES } from "./body";
import { type FormValues, readForm, valuesOf } from "./form-data";

/** The state for `useActionState`. It is null until the first submit. */
export type FormState<Result = unknown> =
  | { status: "success"; result: Result; values: FormValues; errors: FieldErrors }
  | { status: "error"; code: string; message: string; values: FormValues; errors: FieldErrors }
  | null;

type FieldErrors = Record<string, string | undefined>;

/** The schema's own message for each wrong field. For an empty one, that is its message for "". */
async function messagesFor(schema: ZodSchema, input: object, empty: string[] = []): Promise<FieldErrors> {
  const result = await schema.safeParseAsync({
    ...input,
    ...Object.fromEntries(empty.map((key) => [key, ""])),
  });
  const errors: FieldErrors = {};
  for (const { path, code, message } of result.success ? [] : result.error.issues) {
    const name = path.filter((key) => typeof key === "string").join(".");
    if (!(code === "invalid_type" && empty.includes(name))) errors[name] ??= message;
  }
  return errors;
}

async function fieldErrors(form: FormTool, input: object, issues: Issue[]): Promise<FieldErrors> {
  const empty = issues.filter(({ rule }) => rule === "required").map(({ path }) => path);
  const required = Object.fromEntries(empty.map((path) => [path, "Fill in this field."]));
  return { ...required, ...(await messagesFor(form.input, input, empty)) };
}

/** The gate words its refusals for agents. */
function messageFor(status: number, { message }: Failure["error"]): string {
  if (status === 422) return message;
  if (status === 400) return "Please check the marked fields.";
  if (status === 404) return "Sign in with an account that may use this form.";
  if (status === 413) return "This is too long to send.";
  if (status === 429) return "Too many attempts. Please try again in a minute.";
  if (status === 504)
    return "This is taking too long. It may still go through, so check before you send it again.";
  return "Something went wrong on our side. Please try again.";
}

/** Makes a form's definition a Server Action for `useActionState`. It passes the gate as the `form` channel. */
export function formAction<Result>(
  form: FormTool<string, unknown, unknown, Result>,
): (previous: unknown, data: FormData) => Promise<FormState<Exclude<Result, Failure>>> {
  return async (_previous, data) => {
    const headers = new Headers(await requestHeaders());
    const page = cleanPath(URL.parse(headers.get("referer") ?? "")?.pathname ?? "/");
    const caller = callerOf({ headers }, page);
    const { schema } = await inputOf(form, {});
    const input = readForm(data, schema);
    let humanErrors: FieldErrors = {};

    const { status, body } = await runCall({
      channel: "form",
      name: form.name,
      form,
      request: new Request(caller.site.url, { method: "POST", headers }),
      caller,
      page,
      visitorId: await getVisitorId(),
      viewer: () => getViewer(headers),
      async input() {
        if (Buffer.byteLength(JSON.stringify(input)) > MAX_BODY_BYTES)
          throw new Refusal(refused("too_large"));
        const { humanFields } = form;
        if (humanFields)
          humanErrors = await messagesFor(
            humanFields,
            readForm(data, await describeInput({ input: humanFields })),
          );
        if (Object.keys(humanErrors).length > 0) throw new Refusal(failed(400, invalidInput([])));
        return input;
      },
    });

    if (status === 200) return { status: "success", result: JSON.parse(body), values: {}, errors: {} };
    const { error } = JSON.parse(body);
    const errors =
      status === 400 ? { ...(await fieldErrors(form, input, error.issues)), ...humanErrors } : {};
    const message = errors[""] ?? messageFor(status, error);
    return { status: "error", code: error.code, message, values: valuesOf(data, schema), errors };
  };
}
