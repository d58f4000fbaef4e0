import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runNginx } from "../../test/support/nginx";
import { type Postgres, startPostgres } from "../../test/support/postgres";
import { freePort, recordOutput, stopProcess, untilReady } from "../../test/support/programs";
import { startUpstash, type Upstash } from "../../test/support/redis";
import { buildSite, environment } from "../../test/support/site";

const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");
export const HEAP_CAP_MB = 192;

export interface Instance {
  port: number;
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface Cluster {
  /** nginx's. */
  port: number;
  instances: [Instance, Instance];
  postgres: Postgres;
  upstash: Upstash;
  /** What instances get when they next start. */
  env: Record<string, string>;
  /** All that every instance has printed. */
  log(): string;
  stop(): Promise<void>;
}

async function instanceOf(
  folder: string,
  env: Record<string, string>,
  logs: (() => string)[],
): Promise<Instance> {
  const port = await freePort();
  let server: ChildProcess;
  return {
    port,
    async start() {
      const args = [
        "--expose-gc",
        `--max-old-space-size=${HEAP_CAP_MB}`,
        NEXT,
        "start",
        "-H",
        "127.0.0.1",
        "-p",
        `${port}`,
      ];
      const started = spawn(process.execPath, args, { cwd: folder, env: environment(env) });
      const abandon = (): boolean => started.kill("SIGKILL");
      process.once("exit", abandon);
      started.once("exit", () => process.off("exit", abandon));
      server = started;
      const output = recordOutput(server);
      logs.push(output);
      await untilReady(server, output, () => fetch(`http://127.0.0.1:${port}/_next/static/ready`));
    },
    stop: (signal) => stopProcess(server, signal),
  };
}

/** Two instances behind nginx, on a real PostgreSQL and, if asked for, a real Redis behind Upstash's protocol. */
export async function startCluster({ withUpstash = false } = {}): Promise<Cluster> {
  const files = { "app/layout.tsx": readFileSync("bench/fixture/app/layout.tsx", "utf8") };
  const { folder } = await buildSite({
    name: "faults",
    kitOnly: true,
    overlays: ["bench/faults/fixture"],
    files,
  });
  const [postgres, upstash] = await Promise.all([startPostgres(), startUpstash()]);
  const env = {
    DATABASE_URL: postgres.url,
    WEBMCP_SECRET: randomUUID(),
    CRON_SECRET: randomUUID(),
    ...(withUpstash && { UPSTASH_REDIS_REST_URL: upstash.url, UPSTASH_REDIS_REST_TOKEN: upstash.token }),
  };
  const logs: (() => string)[] = [];
  const instances: Cluster["instances"] = [
    await instanceOf(folder, env, logs),
    await instanceOf(folder, env, logs),
  ];
  await Promise.all(instances.map((instance) => instance.start()));

  const port = await freePort();
  const servers = instances.map((instance) => `server 127.0.0.1:${instance.port} fail_timeout=1s;`).join(" ");
  const nginx = await runNginx(
    `upstream app { ${servers} }
    server {
      listen 127.0.0.1:${port};
      location / { proxy_pass http://app; proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; }
    }`,
    () => fetch(`http://127.0.0.1:${port}/`),
  );

  return {
    port,
    instances,
    postgres,
    upstash,
    env,
    log: () => logs.map((read) => read()).join("\n"),
    async stop() {
      await Promise.all([nginx.stop(), ...instances.map((instance) => instance.stop("SIGKILL"))]);
      await Promise.all([postgres.stop(), upstash.stop()]);
    },
  };
}
