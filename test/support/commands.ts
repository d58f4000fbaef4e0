import { spawn } from "node:child_process";
import { once } from "node:events";
import { recordOutput } from "./programs";
import { environment } from "./site";

export type Variables = Record<string, string>;

export async function run(cwd: string, [program = "", ...args]: string[], variables: Variables = {}) {
  const child = spawn(program, args, { cwd, env: environment(variables), stdio: ["ignore", "pipe", "pipe"] });
  const output = recordOutput(child);
  const [code] = await once(child, "close");
  return { code, output: output() };
}

export async function succeed(cwd: string, command: string[], variables?: Variables): Promise<string> {
  const { code, output } = await run(cwd, command, variables);
  if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}:\n${output}`);
  return output;
}
