import { type PageBody, type PageEntry, pathKey, type ReadRule } from "./page";
import type { Bytes } from "./search/format";
import { openIndex } from "./search/open";
import type { SearchIndex } from "./search/types";

/** What a snapshot says of itself, ahead of its index and its pages' text. */
export interface Catalog {
  locale: string;
  /** The path of the site's home page. */
  home: string;
  /** In navigation order: each page is followed by all that lie below it. */
  pages: PageEntry[];
  rules: ReadRule[];
  typeTitles: [type: string, title: string][];
  /** The hand-written pages, which are numbered after `pages`. `withRoutes` puts the two together. */
  routes?: {
    entries: PageEntry[];
    /** The numbers of the whole site's pages in navigation order, and each one's depth there. */
    order: number[];
    depths: number[];
  };
}

/** A site's content, restricted pages included: read it through `viewFor`. A page's position is its number. */
export interface Snapshot extends Catalog {
  index(): SearchIndex;
  body(page: number): PageBody;
  byPath(path: string): number | undefined;
  byId(id: string | number): number | undefined;
}

/** The format: the number of parts and each one's end as 32-bit integers, then catalog, index and bodies. */
export function packSnapshot(catalog: Catalog, index: Uint8Array, bodies: PageBody[]): Uint8Array {
  const encode = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));
  const parts = [encode(catalog), index, ...bodies.map(encode)];
  let end = 4 * (parts.length + 1);
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, end));
  const table = new DataView(bytes.buffer);
  table.setUint32(0, parts.length);
  parts.forEach((part, at) => {
    bytes.set(part, end);
    end += part.length;
    table.setUint32(4 * (at + 1), end);
  });
  return bytes;
}

/** Defers work until its result is first needed. */
export function lazy<Value>(create: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: create() };
    return made.value;
  };
}

export function lookups(pages: readonly PageEntry[]): Pick<Snapshot, "byPath" | "byId"> {
  const paths = lazy(() => new Map(pages.map(({ path }, at) => [pathKey(path), at])));
  const ids = lazy(() => new Map(pages.map(({ pageId }, at) => [String(pageId), at])));
  return { byPath: (path) => paths().get(pathKey(path)), byId: (id) => ids().get(String(id)) };
}

/** Reads only the catalog. The index and each page's text are read when asked for. */
export function openSnapshot(bytes: Bytes): Snapshot {
  const integers = (end: number): DataView => new DataView(new Uint8Array(bytes.subarray(0, end)).buffer);
  const table = integers(4 * (integers(4).getUint32(0) + 1));
  const part = (at: number): Uint8Array =>
    bytes.subarray(at === 0 ? table.byteLength : table.getUint32(4 * at), table.getUint32(4 * (at + 1)));
  const decoder = new TextDecoder();
  const catalog: Catalog = JSON.parse(decoder.decode(part(0)));
  return {
    ...catalog,
    ...lookups(catalog.pages),
    index: lazy(() => {
      const [start, end] = [table.getUint32(4), table.getUint32(8)];
      return openIndex({
        length: end - start,
        subarray: (from, to) => bytes.subarray(start + from, start + to),
      });
    }),
    body: (page) => JSON.parse(decoder.decode(part(page + 2))),
  };
}
