import { isAPIError } from "better-auth/api";
import { z } from "zod";
import { callerOf } from "../webmcp/server/caller";
import { admit } from "../webmcp/server/limits";
import { auth } from "./better-auth";
import { ATTEMPTS_A_MINUTE, PASSWORD_LENGTH } from "./rules";
import { deleteExpiredSessions } from "./session";

/** A new session's signed token, or why there is none, in words for the person who tried. */
export type Attempt = { token: string } | { status: number; message: string; field?: string };

const { min, max } = PASSWORD_LENGTH;

export const emailAddress = z
  .string("Enter your email address.")
  .trim()
  .toLowerCase()
  .pipe(z.email("Enter an address like name@example.com.").max(254));

const password = z.string("Enter your password.").max(max, `Use at most ${max} characters.`);
const credentials = z.object({ email: emailAddress, password });
const newAccount = z.object({
  name: z
    .string("Enter your name.")
    .trim()
    .regex(/^\P{Cc}{1,100}$/u, "Enter your name, in at most 100 characters."),
  email: emailAddress,
  password: password.min(min, `Use at least ${min} characters.`),
});

const REFUSALS: Record<string, Attempt> = {
  INVALID_EMAIL_OR_PASSWORD: { status: 401, message: "The email address or the password is wrong." },
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: {
    status: 409,
    message: "This address already has an account. Sign in instead.",
    field: "email",
  },
};

async function attempt<Body>(
  schema: z.ZodType<Body>,
  given: unknown,
  headers: Headers,
  open: (body: Body) => Promise<{ headers: Headers }>,
): Promise<Attempt> {
  // The schema also drops every field that it does not list, such as `groups`.
  const parsed = schema.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return { status: 400, message: String(issue?.message), field: issue?.path[0]?.toString() };
  }
  const key = `sign-in:${callerOf({ headers }, "/").clientHash}`;
  if (!(await admit({ key, limit: ATTEMPTS_A_MINUTE }))) {
    return { status: 429, message: "Too many attempts. Please try again in a minute." };
  }
  try {
    const token = (await open(parsed.data)).headers.get("set-auth-token");
    if (!token) throw new Error("better-auth opened no session. Check lib/auth/better-auth.ts.");
    await deleteExpiredSessions();
    return { token };
  } catch (error) {
    const refusal = isAPIError(error) && REFUSALS[error.body?.code ?? ""];
    if (refusal) return refusal;
    console.error("[auth] An attempt failed:", error);
    return { status: 503, message: "Something went wrong on our side. Please try again." };
  }
}

export function signIn(given: unknown, headers: Headers): Promise<Attempt> {
  return attempt(credentials, given, headers, (body) =>
    auth().api.signInEmail({ body, returnHeaders: true }),
  );
}

export function signUp(given: unknown, headers: Headers): Promise<Attempt> {
  return attempt(newAccount, given, headers, (body) => auth().api.signUpEmail({ body, returnHeaders: true }));
}
