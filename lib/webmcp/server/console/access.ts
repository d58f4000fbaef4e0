import type { Viewer } from "../../core/viewer";
import { getViewer } from "../../viewer";
import { callerOf } from "../caller";
import { identify } from "../gate/viewer";

export const ADMIN_GROUP = "admin";

/** An admin, or the status with which anyone else is refused. */
export type Admission = { viewer: Viewer; status?: undefined } | { status: 403 | 404 | 503 };

/** The one check of the console's pages and data. */
export async function admit(headers: Headers): Promise<Admission> {
  if (!callerOf({ headers }, "/").site.enabled) return { status: 404 };
  const viewer = await identify(() => getViewer(headers)).catch(() => undefined);
  if (viewer === undefined) return { status: 503 };
  return viewer?.groups.some((group) => group === ADMIN_GROUP) ? { viewer } : { status: 403 };
}
