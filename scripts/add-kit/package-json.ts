import type { PackageJson } from "../remove/plan";

const SERVERS = ["dev", "build", "start"];
const COMMANDS = ["db:migrate", "db:migration", "cleanup-log", "doctor"];
const SITE_ONLY = ["geist"];
const FOR_DEVELOPMENT = ["@prisma/driver-adapter-utils", "@prisma/schema-engine-wasm", "@types/pg"];

interface Merge {
  merged: PackageJson;
  /** A line for each thing that only the user can settle. */
  clashes: string[];
  /** A line for each of the app's packages that is now newer. */
  raised: string[];
}

const versionIn = (range: string): string => range.match(/\d+(\.\d+)*/)?.[0] ?? "";

/** Below 1.0, the first number that is not 0 marks a breaking change. */
const majorOf = (version: string): string | undefined => version.match(/^(0\.)*\d+/)?.[0];

/** The app's package.json with the kit's scripts and packages. */
export function mergePackages(app: PackageJson, kit: PackageJson): Merge {
  const clashes: string[] = [];
  const raised: string[] = [];
  const scripts = { ...app.scripts };
  for (const [name, ours] of Object.entries(kit.scripts ?? {})) {
    if (![...SERVERS, ...COMMANDS].includes(name)) continue;
    // Flags, and commands before or after, stay.
    const script = (scripts[name] ?? ours).replace(`next ${name}`, ours);
    if (script.includes(ours)) scripts[name] = script;
    else clashes.push(`package.json: the script "${name}" is taken, and must run \`${ours}\`. Rename yours.`);
  }

  const dependencies = { ...app.dependencies };
  const devDependencies = { ...app.devDependencies };
  function need(name: string, range: string, section: Record<string, string>): void {
    const given = dependencies[name] ?? devDependencies[name] ?? range;
    // `npm start` needs the kit's dependencies even where devDependencies are not installed.
    if (section === dependencies) delete devDependencies[name];
    section[name] = given;
    const [theirs, ours] = [versionIn(given), versionIn(range)];
    // "latest" and its like name no version.
    if (!theirs) return;
    if (majorOf(theirs) !== majorOf(ours)) {
      clashes.push(`package.json: ${name} is ${given}, and the kit needs ${range}. Install that.`);
    } else if (theirs.localeCompare(ours, "en", { numeric: true }) < 0) {
      section[name] = range;
      raised.push(`Raised ${name} from ${given} to ${range}.`);
    }
  }
  for (const [name, range] of Object.entries(kit.dependencies ?? {})) {
    if (!SITE_ONLY.includes(name)) need(name, range, dependencies);
  }
  for (const [name, range] of Object.entries(kit.devDependencies ?? {})) {
    if (FOR_DEVELOPMENT.includes(name))
      need(name, range, name in dependencies ? dependencies : devDependencies);
  }
  return { merged: { ...app, type: "module", scripts, dependencies, devDependencies }, clashes, raised };
}
