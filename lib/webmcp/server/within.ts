export const LATE = Symbol("late");

/** The work's result, or LATE once the time is up. The work itself goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | typeof LATE> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, LATE);
    // Not `finally`, whose further promises Next.js's async tracking makes dear on every call.
    const ending =
      <Value>(settle: (value: Value) => void) =>
      (value: Value): void => {
        clearTimeout(timer);
        settle(value);
      };
    work.then(ending(resolve), ending(reject));
  });
}
