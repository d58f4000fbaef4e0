import { destination } from "./elements";
import type { Vault } from "./vault";

const DEFINITION =
  /^[ \t>]*\[(?!\^)((?:[^[\]\n]){1,999})\]:[ \t]*\n?[ \t]*(<[^<>\n]*>|\S+)(?:[ \t]+["'(].*["')])?[ \t]*$\n?/gm;
const LABEL = /(!?)\[((?:[^[\]]|\[[^[\]]{0,999}\]){0,999})\]/;
const TARGET =
  /\(\s*(<[^<>\n]*>|(?:[^()\s]|\([^()\s]*\))*)(?:\s+(?:"[^"\n]*"|'[^'\n]*'))?\s*\)|\[([^[\]^]{0,999})\]/;
const LINK = new RegExp(`${LABEL.source}(?:${TARGET.source})?`, "g");

/** Writes every link out in full, so that a section read alone has no reference left to look up. */
export function inlineLinks(text: string, vault: Vault, resolve: (href: string) => string): string {
  const keyOf = (label: string): string => vault.restore(label).replace(/\s+/g, " ").trim().toLowerCase();
  const definitions = new Map<string, string>();
  const body = text.replace(DEFINITION, (_, label: string, href: string) => {
    if (!definitions.has(keyOf(label))) definitions.set(keyOf(label), href);
    return "";
  });

  const rewrite = (part: string): string =>
    part.replace(LINK, (whole, bang: string, label: string, inline?: string, reference?: string) => {
      const target = inline ?? definitions.get(keyOf(reference || label));
      if (target === undefined)
        return `${bang}[${rewrite(label)}]${whole.slice(bang.length + label.length + 2)}`;
      const href = resolve(
        vault
          .restore(target)
          .replace(/^<(.*)>$/, "$1")
          .replace(/\\(?=\W|_)/g, "")
          .trim(),
      );
      return href ? `${bang}[${rewrite(label)}](${vault.hold(destination(href))})` : rewrite(label);
    });
  return rewrite(body);
}
