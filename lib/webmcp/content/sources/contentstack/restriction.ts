import type { ContentstackSettings } from "../../../core/settings/contentstack";
import type { Restriction } from "../../page";
import { parseDate } from "../markdown/dates";
import { pathsOf, RESTRICTING, valueAt } from "./fields";

/** Nobody may read it, nor anything below it. */
export const IN_DOUBT: Restriction = { hidden: true, groups: [] };

export function dateIn(value: unknown): number | undefined {
  return typeof value === "string" ? parseDate(value) : undefined;
}

function groupsIn(value: unknown): string[] | undefined {
  const items = [value].flat();
  if (!items.every((item) => typeof item === "string")) return undefined;
  const names = items.flatMap((item) => item.split(/[,;\n]/).map((name) => name.trim())).filter(Boolean);
  return names.length > 0 ? names : undefined;
}

const READERS = {
  groups: groupsIn,
  publishDate: dateIn,
  expiryDate: dateIn,
  hidden: (value: unknown): true | undefined => value === true || undefined,
};

/** How the editor saves a field that was left alone. */
function isUnset(value: unknown): boolean {
  return [value].flat().every((item) => item === undefined || item === null || item === "");
}

/** What the fields of an entry, a block or a group restrict. `fault` says which of them cannot be read. */
export function restrictionOf(
  record: unknown,
  settings: Pick<ContentstackSettings, "fields">,
): { restriction?: Restriction; fault?: string } {
  let restriction: Restriction | undefined;
  for (const role of RESTRICTING) {
    const [path = ""] = pathsOf(role, settings);
    const value = valueAt(record, path);
    if (isUnset(value) || (role === "hidden" && value === false)) continue;
    const read = READERS[role](value);
    if (read === undefined) {
      const wanted = role === "groups" ? "names of groups" : role === "hidden" ? "a boolean" : "a date";
      return { restriction: IN_DOUBT, fault: `its field "${path}" does not hold ${wanted}` };
    }
    restriction = { ...restriction, [role]: read };
  }
  return { restriction };
}
