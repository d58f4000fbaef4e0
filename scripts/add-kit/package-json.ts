import type { PackageJson } from "../remove/plan";

const SERVERS = ["dev", "build", "start"];
const COMMANDS = ["db:migrate", "db:migration", "cleanup-log", "doctor"];
const SITE_ONLY = ["geist"];
const FOR_DEVELOPMENT = ["@prisma/driver-adapter-utils", "@prisma/schema-engine-wasm", "@types/pg"];

const numbersOf = (range: string): number[] => (range.match(/\d+/g) ?? []).map(Number);

/** The app's package.json with the kit's scripts and packages, and a line for each clash. */
export function mergePackages(
  app: PackageJson,
  kit: PackageJson,
): { merged: PackageJson; clashes: string[] } {
  const clashes: string[] = [];
  const scripts = { ...app.scripts };
  for (const [name, ours] of Object.entries(kit.scripts ?? {})) {
    const theirs = scripts[name] ?? ours;
    // Flags, and commands before or after, stay.
    if (SERVERS.includes(name)) scripts[name] = theirs.replace(`next ${name}`, ours);
    else if (COMMANDS.includes(name)) scripts[name] = theirs;
    else continue;
    if (!scripts[name].includes(ours)) {
      clashes.push(`package.json: the script "${name}" is taken, and must run \`${ours}\`. Rename yours.`);
    }
  }

  const has = { ...app.devDependencies, ...app.dependencies };
  function missing(
    offered: Record<string, string> = {},
    isWanted: (name: string) => boolean,
  ): [string, string][] {
    const wanted = Object.entries(offered).filter(([name]) => isWanted(name));
    for (const [name, range] of wanted) {
      const [major] = numbersOf(has[name] ?? "");
      if (major === undefined || major === numbersOf(range)[0]) continue;
      clashes.push(`package.json: ${name} is ${has[name]}, and the kit needs ${range}. Install that.`);
    }
    return wanted.filter(([name]) => !has[name]);
  }
  const [major, minor = Infinity] = numbersOf(has.next ?? "");
  if (major === 16 && minor < 4)
    clashes.push("package.json: the kit needs Next.js 16.4 or later. Upgrade it.");

  const added = missing(kit.dependencies, (name) => !SITE_ONLY.includes(name));
  const addedDev = missing(kit.devDependencies, (name) => FOR_DEVELOPMENT.includes(name));
  const dependencies = { ...app.dependencies, ...Object.fromEntries(added) };
  const devDependencies = { ...app.devDependencies, ...Object.fromEntries(addedDev) };
  return { merged: { ...app, type: "module", scripts, dependencies, devDependencies }, clashes };
}
