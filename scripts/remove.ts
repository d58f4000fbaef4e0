import { runCommand } from "./command";
import { writeMigration } from "./database/write-migration";
import { deleteFiles, updateLockfile, writeFormatted } from "./remove/apply";
import { committedFiles } from "./remove/git";
import { brokenImports } from "./remove/imports";
import { isPartName, PART_NAMES, type Part, parts, within } from "./remove/parts";
import { planRemoval } from "./remove/plan";
import { dropIfEmpty, tablesIn } from "./remove/tables";

await runCommand(async () => {
  const args = process.argv.slice(2);
  const unknown = args.find((arg) => !isPartName(arg));
  if (args.length === 0 || unknown !== undefined) {
    const cause = unknown === undefined ? "" : `There is no part "${unknown}". `;
    throw new Error(`${cause}Name one or more of ${PART_NAMES.join(", ")}: npm run remove -- example`);
  }
  const files = committedFiles();
  const names = PART_NAMES.filter((name) => args.includes(name));
  const plan = planRemoval(files, names);
  const packages = names.flatMap((name) => {
    const { dependencies = [] }: Part = parts[name];
    return dependencies;
  });
  const broken = brokenImports(plan, packages);
  if (broken.length > 0) {
    throw new Error(
      `Nothing was removed, since it is still in use. Change these first:\n${broken.join("\n")}`,
    );
  }

  const edited = new Map([...plan.kept].filter(([path, text]) => text !== files.get(path)));
  deleteFiles(plan.deleted);
  writeFormatted(edited);
  for (const name of names) {
    const { paths, next }: Part = parts[name];
    const own = plan.deleted.filter(within(paths));
    console.log(own.length > 0 ? `Removed ${name}: ${own.length} files.` : `${name} is already gone.`);
    const tables = own.flatMap((path) => (path.endsWith(".prisma") ? tablesIn(files.get(path) ?? "") : []));
    if (tables.length > 0) {
      const migration = writeMigration(`remove_${name}`, dropIfEmpty(tables));
      console.log(`  ${migration} drops its tables, but only where all are empty.`);
    }
    if (next && own.length > 0) console.log(`  ${next}`);
  }
  if (packages.length > 0 && edited.has("package.json") && files.has("package-lock.json")) updateLockfile();
  if (plan.deleted.length + edited.size > 0) console.log("Look it over with `git status`, and commit it.");
});
