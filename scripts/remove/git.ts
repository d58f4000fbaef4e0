import { spawnSync } from "node:child_process";
import { lstatSync, readFileSync } from "node:fs";
import type { Files } from "./plan";

function git(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync("git", args, { encoding: "utf8", maxBuffer: Infinity });
  if (status === 0) return stdout;
  throw new Error(
    `Removing deletes files, so the project must be in git, which can bring them back.\n${stderr ?? "git is not installed.\n"}` +
      'If it is in no repository, as in an unpacked archive, run `git init`, `git add -A` and `git commit -m "Start"` first.',
  );
}

/** The project's files, provided that all are committed: then git can undo whatever is done to them. */
export function committedFiles(): Files {
  // The folder may lie, ignored, inside another repository.
  git("ls-files", "--error-unmatch", "package.json");
  const changes = git("status", "--short", "--untracked-files=normal", ".");
  if (changes) throw new Error(`The work tree has changes. Commit or stash them first:\n${changes}`);
  const paths = git("ls-files", "-z").split("\0");
  return new Map(
    paths
      .filter((path) => path && lstatSync(path, { throwIfNoEntry: false })?.isFile())
      .map((path) => [path, readFileSync(path, "utf8")]),
  );
}
