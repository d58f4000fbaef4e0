import { createHash, randomUUID } from "node:crypto";
import { expect } from "vitest";
import type { Failure } from "../core/failure";
import { cleanPath, covers } from "../core/paths";
import type { ToolDefinition } from "../core/tool";
import type { Viewer } from "../core/viewer";
import type { Caller } from "../server/caller";
import { runCall } from "../server/gate";
import type { Call } from "../server/gate/call";
import { getRegistry } from "../server/registry";
import { getSite } from "../server/settings";
import { wakeDatabase } from "./database";

export interface CallOptions {
  /** Anonymous if left out. */
  viewer?: Viewer | null;
  /** The consent category that the visitor has granted. */
  consent?: string;
  /** The visitor agrees to the summary. Without it the result is `confirmation_required`, with the summary. */
  confirm?: boolean;
  /** The page that the call comes from; the site's home page if left out. */
  page?: string;
  /** A key under `sites`. */
  site?: string;
  /** Calls with the same id come from the same browser. By default each test is one visitor. */
  visitorId?: string;
  /** Calls as a remote MCP client, which has no page, cookie, consent or confirmation. */
  remote?: boolean;
  idempotencyKey?: string;
}

type InputOf<Tool> = Tool extends ToolDefinition<string, infer Given> ? Given : unknown;
type ResultOf<Tool> = Tool extends ToolDefinition ? Awaited<ReturnType<Tool["execute"]>> | Failure : unknown;

/** The limit is still counted, but no suite reaches it. */
const NO_LIMIT = { perClient: 2_000_000_000, perSite: 2_000_000_000 };

function callerAt(key: string | undefined): Caller {
  const site = getSite(key);
  const url = site.url || `http://localhost${site.prefix}`;
  const { host, origin } = new URL(url);
  return { site: { ...site, url, rateLimit: NO_LIMIT }, host, origin, clientHash: "test" };
}

function visitorOfTest(): string {
  const { testPath, currentTestName } = expect.getState();
  return createHash("sha256").update(`${testPath} ${currentTestName}`).digest("base64url").slice(0, 22);
}

function toCall(name: string, input: unknown, options: CallOptions): Call {
  const caller = callerAt(options.site);
  const { prefix } = caller.site;
  const path = cleanPath(options.page ?? "/");
  const body = JSON.stringify(input ?? {});
  const call: Call = {
    channel: "mcp",
    name,
    request: new Request(caller.site.url, { method: "POST", body }),
    caller,
    page: null,
    visitorId: randomUUID(),
    viewer: async () => options.viewer ?? null,
    input: () => JSON.parse(body),
  };
  if (options.remote) return call;
  return {
    ...call,
    channel: "page",
    page: covers(prefix, path) ? path : cleanPath(prefix + path),
    visitorId: options.visitorId ?? visitorOfTest(),
    consent: options.consent,
    idempotencyKey: options.idempotencyKey ?? randomUUID(),
  };
}

/**
 * Calls a server tool, given by its definition or its name, through the gate. Resolves with what an
 * agent would get: the result, or `{ isError: true, error }`.
 */
export async function callTool<Tool extends ToolDefinition | string>(
  tool: Tool,
  input?: InputOf<Tool>,
  options: CallOptions = {},
): Promise<ResultOf<Tool>> {
  const name = typeof tool === "string" ? tool : tool.name;
  // Or a test that expects a refusal would pass for the wrong reason.
  if (!(await getRegistry()).has(name)) {
    throw new Error(`No file under lib/webmcp/tools has a tool "${name}" as its default export.`);
  }
  await wakeDatabase();
  const outcome = await runCall(toCall(name, input, options));
  const answer = JSON.parse(outcome.body);
  if (outcome.status !== 428 || !options.confirm) return answer;
  const confirmed = await runCall({ ...toCall(name, input, options), confirmToken: answer.error.token });
  return JSON.parse(confirmed.body);
}
