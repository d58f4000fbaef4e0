import { withoutMarked } from "./markers";
import { type Part, type PartName, parts, within } from "./parts";

/** Text by path from the project's root, with forward slashes. */
export type Files = Map<string, string>;

export interface Plan {
  deleted: string[];
  /** Every other file, with its new text. */
  kept: Files;
}

export interface PackageJson {
  type?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function withoutEntries(text: string, { scripts = [], dependencies = [] }: Part): string {
  const json: PackageJson = JSON.parse(text);
  const before = JSON.stringify(json);
  for (const name of scripts) delete json.scripts?.[name];
  for (const name of dependencies) {
    delete json.dependencies?.[name];
    delete json.devDependencies?.[name];
  }
  return JSON.stringify(json) === before ? text : `${JSON.stringify(json, null, 2)}\n`;
}

function withoutPart(path: string, text: string, name: PartName): string {
  const part: Part = parts[name];
  if (path === "package.json") return withoutEntries(text, part);
  return (part.swaps ?? [])
    .filter((swap) => within(swap.in)(path))
    .reduce((result, { from, to }) => result.replace(from, to), withoutMarked(text, name, path));
}

/** What the project's files come to without these parts. It changes nothing on disk. */
export function planRemoval(files: Files, names: PartName[]): Plan {
  const isDeleted = within(names.flatMap((name) => parts[name].paths));
  const plan: Plan = { deleted: [], kept: new Map() };
  for (const [path, text] of files) {
    if (isDeleted(path)) plan.deleted.push(path);
    else
      plan.kept.set(
        path,
        names.reduce((result, name) => withoutPart(path, result, name), text),
      );
  }
  return plan;
}
