import { type Failure, toolError } from "../core/failure";
import { grantFor, refresh } from "./grant";
import { post, type Reply } from "./post";
import type { CallOptions, PageTool, Runtime } from "./types";

const RETRY_DELAYS_MS = [200, 1000, 3000];
/** What the gate answers when it has looked the idempotency key up. Any other answer says nothing of it. */
const DEFINITE = [200, 409, 422, 428, 500, 504];

const cancelled = (): Failure => toolError("The call was cancelled.", { code: "cancelled" });
const unknown = (): Failure =>
  toolError("The answer was lost. Check whether the action took effect before you repeat it.", {
    code: "outcome_unknown",
  });

function pause(milliseconds: number, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", resolve);
  });
}

interface Attempt {
  runtime: Runtime;
  name: string;
  page: string;
  input: unknown;
  headers: Record<string, string>;
  signal?: AbortSignal;
}

/** One request, and one more if its nonce is refused. `sent` is false when it never left the page. */
async function send(attempt: Attempt, refused?: string): Promise<Reply<unknown> & { sent?: boolean }> {
  const { runtime, name, page, input, signal } = attempt;
  const grant = await grantFor(runtime, page, refused);
  if (grant.failure) return grant;
  const { nonce } = grant.result;
  const headers: Record<string, string> = { ...attempt.headers, "X-WebMcp-Nonce": nonce };
  // Read again now: consent may have been withdrawn while the visitor looked at a dialog.
  runtime.sync();
  const consent = runtime.tools.find((tool) => tool.name === name)?.consent;
  if (consent) headers["X-WebMcp-Consent"] = consent;

  const reply = await post(`${runtime.manifest.apiBasePath}/${name}`, input, { headers, signal });
  const isStale = reply.status === 403 && reply.failure?.error.code === "invalid_nonce";
  return isStale && !refused ? send(attempt, nonce) : { ...reply, sent: true };
}

/** Sends until there is an answer. A write keeps its key throughout, so it runs once however often it is sent. */
async function deliver(attempt: Attempt, writes: boolean): Promise<Reply<unknown>> {
  const delays = [...RETRY_DELAYS_MS];
  let mayHaveRun = false;
  for (;;) {
    if (attempt.signal?.aborted) return { status: 0, failure: cancelled() };
    const reply = await send(attempt);
    const isRunning = reply.status === 409 && reply.failure?.error.reason === "running";
    mayHaveRun ||= writes && (isRunning || (reply.status === 0 && Boolean(reply.sent)));
    const isOpen = reply.status === 0 || (mayHaveRun && !DEFINITE.includes(reply.status));
    if (!isRunning && !isOpen) return reply;
    const delay = isRunning ? 1000 : delays.shift();
    if (!delay) return mayHaveRun ? { status: 0, failure: unknown() } : reply;
    if (!attempt.signal?.aborted) await pause(delay, attempt.signal);
  }
}

/** Whether an answer shows that the page's tools are no longer the server's. */
function isListOutdated({ grant }: Runtime, { status, headers }: Reply<unknown>): boolean {
  const tag = headers?.get("X-WebMcp-Switches") ?? undefined;
  return status === 404 || (DEFINITE.includes(status) && tag !== grant?.switchesTag);
}

/** Calls a server tool: nonce, consent header, confirmation and retries, none of which the agent sees. */
export async function callServer(
  runtime: Runtime,
  tool: PageTool,
  input: unknown,
  options: CallOptions,
): Promise<unknown> {
  const { signal, channel } = options;
  const writes = !tool.annotations.readOnlyHint;
  const headers: Record<string, string> = {};
  if (channel) headers["X-WebMcp-Channel"] = channel;
  // randomUUID is missing on plain HTTP, where the bridge and the site's own UI still call tools.
  if (writes) headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const attempt: Attempt = { runtime, name: tool.name, page: runtime.page, input, headers, signal };

  for (;;) {
    const reply = await deliver(attempt, writes);
    if (isListOutdated(runtime, reply)) await refresh(runtime);
    if (!reply.failure) return reply.result;
    if (reply.status !== 428) return reply.failure;

    const { summary, token } = reply.failure.error;
    const { askVisitor } = await import("./confirm");
    if (!(await askVisitor(runtime, attempt.page, String(summary), options))) {
      return signal?.aborted
        ? cancelled()
        : toolError("The visitor did not agree. Nothing was done.", { code: "declined" });
    }
    headers["X-WebMcp-Confirm"] = String(token);
  }
}
