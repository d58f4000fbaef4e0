import { useSearchParams } from "next/navigation";
import type { Filter } from "@/lib/webmcp/server/console/filter";

const FIELDS = ["range", "until", "tool", "site", "channel", "outcome", "code", "client", "agent"] as const;

export type Field = (typeof FIELDS)[number] & keyof Filter;
export type Values = Partial<Record<Field, string>>;
export type Narrow = (change: Values) => void;

function toQuery(values: Values): string {
  const set = FIELDS.flatMap((field) => (values[field] ? [[field, values[field]]] : []));
  return new URLSearchParams(set).toString();
}

/** The filter lives in the address, so a view can be shared and Back undoes a change. */
export function useFilter(): { values: Values; query: string; narrow: Narrow; clear(): void } {
  const values: Values = Object.fromEntries(useSearchParams());
  const show = (next: Values): void => history.pushState(null, "", `?${toQuery(next)}`);
  return {
    values,
    query: toQuery(values),
    // From the address, not `values`: leaving a field and clicking a row are two changes in one render.
    narrow: (change) => show({ ...Object.fromEntries(new URLSearchParams(location.search)), ...change }),
    clear: () => show({ range: values.range }),
  };
}
