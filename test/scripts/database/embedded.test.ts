import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { isAlive, lastOwner, type Owner } from "@/scripts/database/owner";
import { emptyFolder, removeFolder } from "../../support/folder";
import { recordOutput, stopProcess } from "../../support/programs";
import { queryDatabase } from "../../support/query";

const COMMAND = `import { embeddedDatabase } from "./scripts/database/embedded.ts";
  console.log(await embeddedDatabase(process.argv[1]));
  process.stdin.resume();`;

/** A process that uses the database, as `npm run dev` does. */
async function startCommand(folder: string, env = {}) {
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", COMMAND, folder], {
    env: { ...process.env, ...env },
  });
  onTestFinished(() => stopProcess(child));
  const output = recordOutput(child);
  const [url] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    once(child, "close").then(() => Promise.reject(new Error(output()))),
  ]);
  return {
    url,
    output,
    stop: () => stopProcess(child, "SIGKILL"),
    query: (sql: string) => queryDatabase(url, sql),
  };
}

const ownerOf = (folder: string) => lastOwner(folder) as Owner;
const untilClosed = (folder: string) => expect.poll(() => isAlive(folder, ownerOf(folder))).toBe(false);

test("commands share one database, which outlives the first and ends after the last", {
  timeout: 300_000,
}, async () => {
  const folder = emptyFolder();
  const commands = await Promise.all([1, 2, 3].map(() => startCommand(folder)));
  expect(new Set(commands.map(({ url }) => url)).size).toBe(1);
  const last = await startCommand(folder);
  await Promise.all(commands.map(({ stop }) => stop()));
  await last.query("CREATE TABLE kept AS SELECT 7 AS id");
  expect(ownerOf(folder).turn).toBe(1);

  // A copy of the checkout has a database of its own.
  const copy = emptyFolder();
  cpSync(folder, copy, { recursive: true });
  const other = await startCommand(copy);
  await other.query("UPDATE kept SET id = 8");
  await last.stop();
  await untilClosed(folder);

  // Another program has taken the port since.
  const squatter = createServer().listen(ownerOf(folder).port, "127.0.0.1");
  await once(squatter, "listening");
  onTestFinished(() => void squatter.close());
  expect(await (await startCommand(folder)).query("SELECT id FROM kept")).toEqual([{ id: 7 }]);

  await removeFolder(copy);
  await expect.poll(other.output).toContain("was deleted");
});

test("killed in the middle of writes, it comes back at the same URL with all that was committed", {
  timeout: 300_000,
}, async () => {
  const folder = emptyFolder();
  const { query } = await startCommand(folder);
  await query("CREATE TABLE item (batch int, n int, body text, PRIMARY KEY (batch, n))");
  const committed: number[] = [];
  let batches = 0;
  for (let round = 0; round < 3; round++) {
    const { pid } = ownerOf(folder);
    const killAt = committed.length + 10;
    const write = async () => {
      for (;;) {
        const batch = batches++;
        await query(`INSERT INTO item SELECT ${batch}, n, repeat('x', 500) FROM generate_series(1, 200) n`);
        if (committed.push(batch) === killAt) process.kill(pid, "SIGKILL");
      }
    };
    await Promise.allSettled([write(), write(), write(), write()]);
    await expect.poll(() => query("SELECT 1")).toHaveLength(1);
    expect(ownerOf(folder).pid).not.toBe(pid);
  }
  const rows = await query("SELECT batch, count(*)::int FROM item GROUP BY batch");
  expect(rows.map(({ batch }) => batch)).toEqual(expect.arrayContaining(committed));
  expect(new Set(rows.map(({ count }) => count))).toEqual(new Set([200]));
});

test("a process that crashes as it starts, or cannot open the data, is reported with its cause", async () => {
  const crash = encodeURIComponent('if (process.send) throw new Error("out of luck")');
  const NODE_OPTIONS = `--import=data:text/javascript,${crash}`;
  await expect(startCommand(emptyFolder(), { NODE_OPTIONS })).rejects.toThrow(/does not open.*out of luck/s);
  const folder = emptyFolder();
  writeFileSync(join(folder, "postgres"), "not a folder");
  await expect(startCommand(folder)).rejects.toThrow(/does not open: \w.*Move that folder away/s);
});
