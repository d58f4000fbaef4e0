import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `next` and passes signals on to it. If it fails, this process ends with the same code. */
export async function runNext(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const bin = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const child = spawn(process.execPath, [bin, ...args], { env, stdio: "inherit" });
  // Next.js shuts down in good order on the other two only.
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal === "SIGHUP" ? "SIGTERM" : signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  await once(child, "exit");
  for (const signal of SIGNALS) process.off(signal, forward);
  if (child.signalCode) process.exit(128 + constants.signals[child.signalCode]);
  if (child.exitCode) process.exit(child.exitCode);
}
