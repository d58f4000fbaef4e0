import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { onTestFinished } from "vitest";
import { chromiumOptions } from "../support/chromium";
import { startSite } from "../support/site";

export function git(folder: string, ...args: string[]): string {
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  return execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], {
    cwd: folder,
    encoding: "utf8",
  });
}

export function commit(folder: string): void {
  git(folder, "add", "-A");
  git(folder, "commit", "-q", "--allow-empty", "-m", "Change");
}

/** Makes the folder what a clone would be if all here were committed. The project need not be in git. */
export function cloneInto(folder: string): string {
  mkdirSync(folder, { recursive: true });
  git(folder, "init", "-q");
  git(".", `--git-dir=${join(folder, ".git")}`, "--work-tree=.", "add", "-A");
  git(folder, "checkout-index", "-a", "-u");
  commit(folder);
  return folder;
}

export const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");

export function write(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Starts a built site, and opens its home page in Chromium until the end of the test. */
export async function visit(folder: string) {
  const site = await startSite(folder);
  onTestFinished(site.stop);
  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => browser.close());
  const page: Page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => console.error(error));
  await page.goto(site.url);
  return { site, page };
}
