import type { Allowance, Tally } from "./types";

/** Clients past this many in one minute share an allowance, so that a flood cannot grow the heap. */
const MAX_CLIENTS = 50_000;

/** A counter for this process alone. */
export function memoryCounter(): (tally: Tally) => boolean {
  const clients = new Map<string, number>();
  const sites = new Map<string, number>();
  let current = 0;

  function spend(counts: Map<string, number>, { key, limit }: Allowance): boolean {
    const slot = counts.size < MAX_CLIENTS || counts.has(key) ? key : "overflow";
    const count = (counts.get(slot) ?? 0) + 1;
    counts.set(slot, count);
    return count <= limit;
  }

  return ({ minute, client, site }) => {
    if (minute !== current) {
      current = minute;
      clients.clear();
      sites.clear();
    }
    return spend(clients, client) && (!site || spend(sites, site));
  };
}
