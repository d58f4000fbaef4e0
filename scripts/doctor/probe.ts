/// <reference lib="dom.asynciterable" />

import { isLoopback } from "./address";
import { Problem } from "./finding";

const MAX_BYTES = 16 * 1024 * 1024;

export interface ProbeOptions {
  /** Vercel's secret for Protection Bypass for Automation. */
  bypass?: string;
  timeoutMs?: number;
  fetch?: typeof fetch;
}

export interface Answer {
  /** The method and path, to name the request in a message. */
  asked: string;
  status: number;
  headers: Headers;
  text: string;
  /** Undefined if the text is not JSON. */
  json: unknown;
}

/** Makes a GET, or a POST of JSON. It reaches one origin only, and follows no redirect. */
export type Probe = (
  path: string,
  send?: { body?: unknown; headers?: Record<string, string> },
) => Promise<Answer>;

async function readText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error("the answer is over 16 MiB");
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** fetch says only "fetch failed", with the reason as its cause, or one for each address that it tried. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause ? reasonOf(cause) : error.message;
}

export function probeFor(site: URL, options: ProbeOptions): Probe {
  // Long enough for a development server to compile a route.
  const { timeoutMs = 30_000, fetch: send = fetch } = options;
  const bypass = (site.protocol === "https:" || isLoopback(site)) && options.bypass?.trim();
  return async (path, { body, headers } = {}) => {
    const method = body === undefined ? "GET" : "POST";
    const asked = `${method} ${path}`;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      // Paths come from the site. Behind this slash, none can name another host.
      const response = await send(`${site.origin}/${path.replace(/^\//, "")}`, {
        method,
        body: JSON.stringify(body),
        redirect: "manual",
        signal,
        headers: {
          "user-agent": "webmcp-doctor",
          ...(method === "POST" && { "content-type": "application/json" }),
          ...(bypass && { "x-vercel-protection-bypass": bypass }),
          ...headers,
        },
      });
      const text = await readText(response);
      return { asked, status: response.status, headers: response.headers, text, json: parseJson(text) };
    } catch (error) {
      const reason = signal.aborted ? `no answer in ${timeoutMs / 1000} s` : reasonOf(error);
      throw new Problem(
        `${asked} failed: ${reason}.`,
        "Check the address, its certificate, and that the server runs.",
      );
    }
  };
}
