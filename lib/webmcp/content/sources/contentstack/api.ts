// The only file that knows the SDK. Its query builder escapes too little and cannot be aborted, and its
// retries take minutes, so requests go through its HTTP client with limits of their own.
import { isRecord, recordOf } from "../../../core/unknown";
import { ContentstackError } from "./failure";
import type { Stack } from "./stack";

export interface Api {
  /** The reply's JSON, or undefined if there is no such content type or entry. */
  get(path: string, params?: Record<string, unknown>): Promise<Record<string, unknown> | undefined>;
}

interface Reply {
  status: number;
  data: unknown;
  headers: Record<string, string | undefined>;
}

const ATTEMPT_MS = 4000;
/** For all attempts at one request: less than a tool's default time limit. */
const REQUEST_MS = 8000;
const RETRY_DELAYS_MS = [250, 1000];

function faultOf({ status, data }: Reply, path: string, token: string): ContentstackError {
  const { error_message: text = "", error_code: code, errors } = recordOf(data);
  const said = `${text} ${JSON.stringify(errors) ?? ""}`.replaceAll(token, "<token>").replace(/\s+/g, " ");
  const cause = `GET ${path} answered ${status} ${said.slice(0, 300)}`.trim();
  if (status === 429) return new ContentstackError("rate_limited", cause);
  if (status >= 500) return new ContentstackError("server_error", cause);
  if (status === 401 || status === 403 || code === 109) {
    const hint = "Check CONTENTSTACK_API_KEY, CONTENTSTACK_DELIVERY_TOKEN and content.region.";
    return new ContentstackError("credentials", `${cause} ${hint}`);
  }
  return status >= 400 && code
    ? new ContentstackError("settings", `${cause} Check CONTENTSTACK_ENVIRONMENT and the content settings.`)
    : new ContentstackError("malformed", `${cause}, which is not the delivery API's JSON.`);
}

function isMissing({ status, data }: Reply): boolean {
  const code = recordOf(data).error_code;
  return (status === 404 || status === 422) && (code === 118 || code === 141);
}

/** Loads the SDK, so that a site which never calls this never does. */
export async function connect({ credentials, region, branch }: Stack, signal?: AbortSignal): Promise<Api> {
  const { default: contentstack } = await import("@contentstack/delivery-sdk");
  const client = contentstack.stack({ ...credentials, region, branch, retryOnError: false }).getClient();

  async function attempt(path: string, params: object, deadline: number): Promise<Reply | ContentstackError> {
    const timeout = Math.max(1, Math.min(ATTEMPT_MS, Math.round(deadline - performance.now())));
    const limit = AbortSignal.timeout(timeout);
    try {
      // A redirect would carry the token to another host.
      const options = { params, maxRedirects: 0, validateStatus: null };
      return await client.get(path, {
        ...options,
        signal: signal ? AbortSignal.any([signal, limit]) : limit,
      });
    } catch (cause) {
      signal?.throwIfAborted();
      // The SDK's error holds the request, token and all, so only its code goes on.
      const why = limit.aborted ? `no answer in ${timeout} ms` : recordOf(cause).code;
      return new ContentstackError("unreachable", `GET ${path} failed: ${why}.`);
    }
  }

  return {
    async get(path, params = {}) {
      const deadline = performance.now() + REQUEST_MS;
      for (let tries = 0; ; tries++) {
        const reply = await attempt(path, params, deadline);
        const failed = reply instanceof ContentstackError;
        if (!failed && reply.status === 200 && isRecord(reply.data)) return reply.data;
        if (!failed && isMissing(reply)) return undefined;

        const fault = failed ? reply : faultOf(reply, path, credentials.deliveryToken);
        const asked = failed ? 0 : Number(reply.headers["retry-after"]) * 1000 || 0;
        const delay = Math.max(RETRY_DELAYS_MS[tries] ?? Infinity, asked);
        const passes = ["rate_limited", "server_error", "unreachable"].includes(fault.reason);
        if (!passes || performance.now() + delay >= deadline) throw fault;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    },
  };
}
