import type { Viewer } from "../../core/viewer";
import { LATE, within } from "../within";
import { Refusal, refused } from "./outcome";

const TIMEOUT_MS = 5000;

/** A viewer who cannot be identified is not an anonymous one: the call is refused. */
export async function identify(ask: () => Promise<Viewer | null>): Promise<Viewer | null> {
  try {
    const viewer = await within(TIMEOUT_MS, Promise.resolve(ask()));
    if (viewer === LATE) throw new Error(`no answer in ${TIMEOUT_MS} ms`);
    return viewer ?? null;
  } catch (cause) {
    console.error("[webmcp] getViewer failed:", cause);
    throw new Refusal(refused("unavailable"));
  }
}
