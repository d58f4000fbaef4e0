"use server";

import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { type Attempt, signIn, signUp } from "./attempt";
import { HINT_COOKIE, SESSION_COOKIE, SESSION_SECONDS } from "./cookies";
import { destination } from "./destination";
import { endSession } from "./session";

/** Why the last try failed, and what was typed but for the password. */
export type EntryState = { message: string; field?: string; name: string; email: string } | null;

async function enter(
  data: FormData,
  open: (given: unknown, headers: Headers) => Promise<Attempt>,
): Promise<EntryState> {
  const sent = await headers();
  const attempt = await open(Object.fromEntries(data), sent);
  if (!("token" in attempt)) {
    const { message, field } = attempt;
    return { message, field, name: String(data.get("name") ?? ""), email: String(data.get("email") ?? "") };
  }
  await endSession(sent);
  // Origin holds the scheme that the browser used, whatever proxy stands between.
  const secure = !sent.get("origin")?.startsWith("http:");
  const options = { path: "/", sameSite: "lax", secure, maxAge: SESSION_SECONDS } as const;
  const jar = await cookies();
  jar.set(SESSION_COOKIE, attempt.token, { ...options, httpOnly: true });
  jar.set(HINT_COOKIE, crypto.randomUUID(), options);
  redirect(destination(data.get("next")));
}

export async function signInAction(_previous: EntryState, data: FormData): Promise<EntryState> {
  return enter(data, signIn);
}

export async function signUpAction(_previous: EntryState, data: FormData): Promise<EntryState> {
  return enter(data, signUp);
}

export async function signOutAction(): Promise<void> {
  await endSession(await headers());
  (await cookies()).delete(SESSION_COOKIE).delete(HINT_COOKIE);
  redirect("/");
}
