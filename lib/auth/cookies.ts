/** better-auth's signed session token. HttpOnly. */
export const SESSION_COOKIE = "auth_session";

/** A random value that scripts can read, so that a static page knows of a sign-in. It grants nothing. */
export const HINT_COOKIE = "auth_hint";

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export function carriesSession(headers: Headers): boolean {
  return (
    (headers.get("cookie") ?? "").includes(`${SESSION_COOKIE}=`) ||
    /^bearer /i.test(headers.get("authorization") ?? "")
  );
}
