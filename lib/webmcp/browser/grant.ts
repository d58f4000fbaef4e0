import type { Grant } from "../core/manifest";
import { post, type Reply } from "./post";
import type { Runtime } from "./types";

const TIMEOUT_MS = 15_000;

/** The mint that is under way for each page and viewer. */
const minting = new Map<string, Promise<Reply<Grant>>>();
let queue: Promise<unknown> = Promise.resolve();

/** One mint at a time, across tabs too: two first ones would each get a visitor, and one would be lost. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  // There are no locks on plain HTTP, and they throw in some cross-site iframes.
  const turn = queue
    .then(async (): Promise<Result> => await navigator.locks.request("webmcp-visitor", work))
    .catch(work);
  queue = turn;
  return turn;
}

function mint(runtime: Runtime, page: string): Promise<Reply<Grant>> {
  const { viewerKey, manifest } = runtime;
  const key = JSON.stringify([manifest.apiBasePath, page, viewerKey]);
  const ask = async (): Promise<Reply<Grant>> => {
    const reply = await post<Grant>(
      manifest.apiBasePath,
      { path: encodeURI(page) },
      { signal: AbortSignal.timeout(TIMEOUT_MS) },
    );
    minting.delete(key);
    if (!reply.failure && runtime.page === page && runtime.viewerKey === viewerKey) {
      // The visitor's clock may differ from the server's.
      const ahead = Date.now() - Date.parse(reply.headers?.get("date") ?? "") || 0;
      runtime.grant = { ...reply.result, page, expiresAt: reply.result.expiresAt + ahead };
      runtime.switches = reply.result.switches;
      runtime.sync();
    }
    return reply;
  };
  const pending = minting.get(key) ?? inTurn(ask);
  minting.set(key, pending);
  return pending;
}

/** A nonce for the page. `refused` is one that the server turned down; calls that share it share one refresh. */
export async function grantFor(runtime: Runtime, page: string, refused?: string): Promise<Reply<Grant>> {
  const { grant } = runtime;
  const isUsable = grant?.page === page && grant.nonce !== refused && grant.expiresAt > Date.now();
  return isUsable ? { status: 200, result: grant } : mint(runtime, page);
}

export async function refresh(runtime: Runtime): Promise<void> {
  if (runtime.page && runtime.manifest.enabled) await mint(runtime, runtime.page);
}
