import { toolError } from "../../core/failure";
import type { Viewer } from "../../core/viewer";
import { callerOf } from "../caller";
import { readJson } from "../channels/body";
import { isForeignOrigin } from "../channels/origin";
import { respond } from "../channels/respond";
import { failed, type Outcome, outcomeOf, Refusal, refused } from "../gate/outcome";
import { ADMIN_GROUP, admit } from "./access";
import { readCatalog } from "./catalog";
import { exportLog } from "./csv";
import { filterOf } from "./filter";
import { readLog } from "./log";
import { readStats, type Stats } from "./stats";
import { setSwitch } from "./switches";

const REFUSALS: Record<403 | 404 | 503, Outcome> = {
  403: failed(403, toolError(`Sign in as a member of the "${ADMIN_GROUP}" group.`, { code: "forbidden" })),
  404: failed(404, toolError("Not found.", { code: "not_found" })),
  503: refused("unavailable"),
};

const json = (value: unknown): Response => respond({ status: 200, body: JSON.stringify(value) });

let charting: Promise<unknown> = Promise.resolve();

/** One pass over the log at a time, and none for a page that has moved on: the gate needs the connections. */
function chartInTurn(request: Request): Promise<Stats> {
  const filter = filterOf(request);
  const turn = charting.then(() => {
    if (request.signal.aborted) throw new Refusal(refused("cancelled"));
    return readStats(filter);
  });
  charting = turn.catch(() => undefined);
  return turn;
}

const ROUTES: Record<string, (request: Request, viewer: Viewer) => Promise<Response>> = {
  "GET tools": async () => json(await readCatalog()),
  "GET log": async (request) => json(await readLog(filterOf(request))),
  "GET stats": async (request) => json(await chartInTurn(request)),
  "GET export": (request) => exportLog(filterOf(request)),
  async "PUT switch"(request, viewer) {
    await setSwitch(await readJson(request), viewer);
    return json(await readCatalog());
  },
};

async function answer(request: Request, name: string): Promise<Response> {
  const admission = await admit(request.headers);
  if (admission.status) return respond(REFUSALS[admission.status]);
  if (isForeignOrigin(request.headers, callerOf(request, "/"))) return respond(refused("forbidden_origin"));
  return ROUTES[`${request.method} ${name}`]?.(request, admission.viewer) ?? respond(REFUSALS[404]);
}

/** `/_webmcp/console/api/<name>`: all of the console's data, behind one check. */
export function handleConsole(request: Request, name: string): Promise<Response> {
  return answer(request, name).catch((thrown) => respond(outcomeOf(thrown)));
}
