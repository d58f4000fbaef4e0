export const LATE = Symbol("late");

/** The work's result, or LATE once the time is up. The work itself goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | typeof LATE> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, LATE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
