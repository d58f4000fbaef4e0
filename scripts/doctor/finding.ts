export interface Verdict {
  status: "ok" | "warn" | "fail" | "skip";
  message: string;
  fix?: string;
}

export interface Finding extends Verdict {
  check: string;
}

/** Thrown to fail a check. There is no failure without a fix. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

export const ok = (message: string): Verdict => ({ status: "ok", message });
export const warn = (message: string, fix: string): Verdict => ({ status: "warn", message, fix });
export const skip = (message: string): Verdict => ({ status: "skip", message });
