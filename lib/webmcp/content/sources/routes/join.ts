import { lazy, lookups, type Snapshot } from "../../snapshot";

const joined = new WeakMap<Snapshot, Snapshot>();

function join(source: Snapshot, { entries, order, depths }: Required<Snapshot>["routes"]): Snapshot {
  const stored = [...source.pages, ...entries];
  const positions = new Uint32Array(stored.length);
  const pages = order.flatMap((number, at) => {
    const [page, depth = 1] = [stored[number], depths[at]];
    positions[number] = at;
    return page && page.depth !== depth ? { ...page, depth } : (page ?? []);
  });
  return {
    ...source,
    ...lookups(pages),
    pages,
    routes: undefined,
    body: (page) => source.body(order[page] ?? 0),
    index: lazy(() => ({
      search(query, { readable, limit }) {
        // A source page that a route has replaced is in no position, so it stays unreadable.
        const byNumber = new Uint8Array(stored.length);
        for (let at = 0; at < order.length; at++) byNumber[order[at] ?? 0] = readable[at] ?? 0;
        const { hits, terms } = source.index().search(query, { readable: byNumber, limit });
        return { terms, hits: hits.map((hit) => ({ ...hit, document: positions[hit.document] ?? 0 })) };
      },
    })),
  };
}

/** The whole site: the source's pages and the hand-written ones, which share one index. */
export function withRoutes(source: Snapshot): Snapshot {
  if (!source.routes) return source;
  const whole = joined.get(source) ?? join(source, source.routes);
  joined.set(source, whole);
  return whole;
}
