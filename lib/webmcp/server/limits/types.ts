export interface Allowance {
  key: string;
  /** Calls a minute. */
  limit: number;
}

/** One call to count. The site's allowance is spent only if the client's lets the call through. */
export interface Tally {
  /** Minutes since the epoch. */
  minute: number;
  client: Allowance;
  site?: Allowance;
}
