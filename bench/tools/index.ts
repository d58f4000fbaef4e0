// Every built-in tool through every channel, on small and large sites, with few tools and many.
import { randomUUID } from "node:crypto";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../../test/support/chromium";
import { startPostgres } from "../../test/support/postgres";
import { freePort } from "../../test/support/programs";
import { median } from "../median";
import { pathOf, word } from "../scale/pages";
import { type Call, openChannels } from "./channels";
import { delayed } from "./delay";
import { buildWithTools, SIZES, writeContent } from "./site";

const WARM_UP = 10;
const WARM_CALLS = 30;
const BURSTS = 3;
const AT_ONCE = 32;
const RESTARTS = 3;

interface Case {
  size: keyof typeof SIZES;
  tools: number;
  slowDatabase?: boolean;
}

const CASES: Case[] = [
  { size: "small", tools: 10 },
  { size: "large", tools: 10 },
  { size: "small", tools: 200 },
  { size: "large", tools: 200 },
  { size: "large", tools: 200, slowDatabase: true },
];

type Input = (round: number, prefix: string) => Record<string, unknown>;

const ON_SERVER: Record<string, Input> = {
  search: (round) => ({ query: `${word(90 + round * 7)} ${word(900 + round * 13)}` }),
  navigation: () => ({}),
  "page-content": (round, prefix) => ({ slug: prefix + pathOf(round % 49) }),
  "list-content-types": () => ({}),
  "get-site-info": () => ({}),
};
const IN_BROWSER: Record<string, Input> = {
  "get-page-meta": () => ({}),
  "navigate-to": (_round, prefix) => ({ path: `${prefix}?visit=${randomUUID()}` }),
};

async function time(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

type Channel = [name: string, call: Call];

/** Each channel's median. Each round begins with another channel, so that none always finds the caches filled. */
async function inRotation(
  channels: Channel[],
  rounds: number,
  sample: (call: Call, round: number) => Promise<number>,
): Promise<number[]> {
  const entries = channels.map(([, call]) => ({ call, samples: [] as number[] }));
  for (let round = 0; round < rounds; round += 1) {
    const first = round % entries.length;
    for (const { call, samples } of [...entries.slice(first), ...entries.slice(0, first)]) {
      samples.push(await sample(call, round));
    }
  }
  return entries.map(({ samples }) => median(samples));
}

async function warm(
  channels: Channel[],
  tool: string,
  input: (round: number) => Record<string, unknown>,
): Promise<string[]> {
  const one = (call: Call, round: number): Promise<number> => time(() => call(tool, input(round)));
  await inRotation(channels, WARM_UP, (call, round) => one(call, WARM_CALLS + round));
  const alone = await inRotation(channels, WARM_CALLS, one);
  // Navigations at once would only overtake each other.
  if (tool === "navigate-to") return alone.map((ms) => ms.toFixed(1));
  const together = await inRotation(channels, BURSTS, (call, round) => {
    const first = WARM_CALLS + WARM_UP + round * AT_ONCE;
    return time(() => Promise.all(Array.from({ length: AT_ONCE }, (_, at) => call(tool, input(first + at)))));
  });
  return alone.map((ms, at) => `${ms.toFixed(1)} / ${(Number(together[at]) / AT_ONCE).toFixed(1)}`);
}

async function measure(
  browser: Browser,
  databaseUrl: string,
  { size, tools, slowDatabase }: Case,
): Promise<void> {
  const build = await buildWithTools(tools);
  const env = { DATABASE_URL: slowDatabase ? await delayed(databaseUrl) : databaseUrl };
  const port = await freePort();
  let site = await build.start(env, port);
  const { calls, close } = await openChannels(browser, `${site.url}/${size}`);
  const table: Record<string, Record<string, string | undefined>> = {};
  function record(tool: string, channels: Channel[], cells: string[], suffix = ""): void {
    for (const [at, [name]] of channels.entries())
      table[tool] = { ...table[tool], [name + suffix]: cells[at] };
  }

  for (const [tool, input] of Object.entries({ ...ON_SERVER, ...IN_BROWSER })) {
    const channels = Object.entries(calls).filter(([name]) => name !== "mcp" || tool in ON_SERVER);
    record(tool, channels, await warm(channels, tool, (round) => input(round, `/${size}`)));
  }
  for (const [tool, input] of slowDatabase ? [] : Object.entries(ON_SERVER)) {
    // A page answers for a context by itself, so to it no server is cold.
    const channels = Object.entries(calls).filter(([name]) => name === "mcp" || tool !== "get-site-info");
    const times = await inRotation(channels, RESTARTS, async (call, round) => {
      site = await site.stop().then(() => build.start(env, port));
      return time(() => call(tool, input(round, `/${size}`)));
    });
    record(
      tool,
      channels,
      times.map((ms) => ms.toFixed(0)),
      ", cold",
    );
  }
  await Promise.all([close(), site.stop()]);
  console.log(`${SIZES[size]} pages, ${tools} tools${slowDatabase ? ", 2 ms to the database" : ""}`);
  console.table(table);
}

export async function run(): Promise<void> {
  writeContent();
  const [postgres, browser] = await Promise.all([startPostgres(), chromium.launch(chromiumOptions())]);
  console.log(`Milliseconds a call, as medians: one at a time / a call's share of ${AT_ONCE} at once.`);
  console.log(`Cold is a server's first call, over ${RESTARTS} restarts.`);
  for (const one of CASES) await measure(browser, postgres.url, one);
  await Promise.all([browser.close(), postgres.stop()]);
}
