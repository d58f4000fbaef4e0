// Other generators' restrictions, and slips for ours, are honoured or refused: neither may publish a page.

import { distance } from "fastest-levenshtein";
import { isRecord } from "../../../core/unknown";
import type { Restriction } from "../../page";
import { parseDate } from "./dates";
import { dateOf, type Field, fieldsOf, flagOf, listOf, refuse, textOf } from "./values";

function groups(field: Field): Restriction {
  const names = listOf(field);
  if (names.length === 0)
    refuse(field, "names no group. Name one, or remove the key to make the page public.");
  return { groups: names };
}

/** `published` is a flag in some generators and a date in others. */
function published(field: Field): Restriction {
  const publishDate = parseDate(textOf(field));
  return publishDate === undefined ? { hidden: !flagOf(field) } : { publishDate };
}

function visibility(field: Field): Restriction {
  if (/^(public|published|visible|live|all|everyone|true)$/i.test(textOf(field))) return {};
  if (/^(private|hidden|draft|unlisted|false)$/i.test(textOf(field))) return { hidden: true };
  return unsupported(field);
}

/** Most values of `status`, such as "beta", restrict nothing. */
function status({ value }: Field): Restriction {
  const hiding =
    /^(draft|hidden|private|unpublished|pending|scheduled|future|trash|(in[- ])?review|internal|confidential)$/i;
  return { hidden: typeof value === "string" && hiding.test(value.trim()) };
}

/** An author's `role` is "Editor", and a guide's `audience` "beginners". Only some values sound like a lock. */
function audience(field: Field): Restriction {
  const closed =
    /^(admins?|staff|members?|employees|subscribers?|internal|private|authenticated|(logged|signed)[-_ ]?in)([-_ ]only)?$/i;
  return [field.value].flat().some((value) => typeof value === "string" && closed.test(value.trim()))
    ? unsupported(field)
    : {};
}

function unsupported(field: Field): Restriction {
  if (typeof field.value !== "object" && /^(false|no|none|public|)$/i.test(textOf(field))) return {};
  return refuse(
    field,
    'looks like a restriction, but is not one here. Use "groups" or "hidden", or rename it.',
  );
}

const READERS: [names: RegExp, read: (field: Field) => Restriction][] = [
  [/^(allowed|access|user|member)?groups?$/, groups],
  [/^(is)?(hidden|drafts?|hide|private|unlisted|unpublished)$/, (field) => ({ hidden: flagOf(field) })],
  [/^(is)?(published|publish|public|visible)$/, published],
  [
    /^(pubdate|publish(ed)?(date|at|on|from)|embargo(date|until)?)$/,
    (field) => ({ publishDate: dateOf(field) }),
  ],
  [/^(expir(y|es?|ation)|unpublish)(date|at|on)?$/, (field) => ({ expiryDate: dateOf(field) })],
  [/^(visibility|access)$/, visibility],
  [/^status$/, status],
  [/^(role|audiences?|permissions?|accesslevel)$/, audience],
  [
    /^((allowed)?roles|password|protected|restricted|secret|internal|confidential|paywall(ed)?|(members?|staff|admins?|subscribers?|internal)only|(requires?)?(auth|login)(required)?)$/,
    unsupported,
  ],
];

const KEYS = ["groups", "hidden", "draft", "publishDate", "published", "expiryDate"];

function isSlipFor(name: string, key: string): boolean {
  const sorted = (text: string): string => [...text].sort().join("");
  const gap = distance(name, key);
  if (/^(publisher|craft|graft|drift)s?$/.test(name)) return false;
  return gap <= (key.length > 9 ? 2 : 1) || (gap === 2 && sorted(name) === sorted(key));
}

export function restrictionsOf(fields: readonly Field[]): Restriction[] {
  return fields.flatMap((field): Restriction[] => {
    // Hugo keeps a page's own keys under `params`, and those for the pages below it under `cascade`.
    if (/^(params|cascade|extra)$/.test(field.name)) {
      return [field.value]
        .flat()
        .flatMap((data) => (isRecord(data) ? restrictionsOf(fieldsOf(data, field.head)) : []));
    }
    const read = READERS.find(([names]) => names.test(field.name))?.[1];
    if (read) return [read(field)];
    // In YAML, `{ draft:true }` is one key with no value.
    const name = field.name.replace(/[:=].*/, "");
    const meant = KEYS.find((key) => isSlipFor(name, key.toLowerCase()));
    return meant ? refuse(field, `looks like a slip for "${meant}". Correct it, or rename it.`) : [];
  });
}
