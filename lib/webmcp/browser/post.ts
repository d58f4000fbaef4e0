import { type Failure, isFailure, toolError } from "../core/failure";

export type Reply<Result> = { headers?: Headers } & (
  | { status: 200; result: Result; failure?: undefined }
  /** Status 0: no answer of the gate's came back, so whether it ran is not known. */
  | { status: number; failure: Failure }
);

/** Posts JSON to the site's own API. Never rejects. */
export async function post<Result>(url: string, body: unknown, init?: RequestInit): Promise<Reply<Result>> {
  try {
    const headers = { "Content-Type": "application/json", ...init?.headers };
    const response = await fetch(url, {
      ...init,
      method: "POST",
      headers,
      body: JSON.stringify(body),
      redirect: "error",
    });
    const result = await response.json();
    if (response.ok) return { status: 200, result, headers: response.headers };
    if (isFailure(result)) return { status: response.status, failure: result, headers: response.headers };
  } catch {
    // A dropped connection, or a proxy's error page.
  }
  return { status: 0, failure: toolError("The site could not be reached.", { code: "network_error" }) };
}
