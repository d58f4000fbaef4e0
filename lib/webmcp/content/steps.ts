/** Long work that yields wherever it can pause. */
export type Steps<Result> = Generator<void, Result>;

const TURN_MS = 20;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Lets the event loop run between turns. */
export async function inTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (let turnEnds = 0; ; ) {
    const { done, value } = steps.next();
    if (done) return value;
    if (performance.now() < turnEnds) continue;
    await new Promise((resolve) => setTimeout(resolve));
    turnEnds = performance.now() + TURN_MS;
  }
}
