// Every built-in tool through every channel, on small and large sites, with few tools and many.
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../../test/support/chromium";
import { startPostgres } from "../../test/support/postgres";
import { freePort } from "../../test/support/programs";
import { median } from "../median";
import { pathOf, word } from "../scale/pages";
import { type Call, openChannels } from "./channels";
import { delayed } from "./delay";
import { buildWithTools, SIZES, writeContent } from "./site";

const WARM_CALLS = 30;
const AT_ONCE = 32;

interface Case {
  size: keyof typeof SIZES;
  tools: number;
  /** Also restarts the server before a first call of each. */
  cold?: boolean;
  slowDatabase?: boolean;
}

const CASES: Case[] = [
  { size: "small", tools: 10, cold: true },
  { size: "large", tools: 10 },
  { size: "small", tools: 200 },
  { size: "large", tools: 200, cold: true },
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
  "navigate-to": (round, prefix) => ({ path: `${prefix}?round=${round}` }),
};

async function time(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function warm(
  call: Call,
  tool: string,
  input: (round: number) => Record<string, unknown>,
): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < WARM_CALLS; round += 1) times.push(await time(() => call(tool, input(round))));
  // Navigations at once would only overtake each other.
  if (tool === "navigate-to") return median(times).toFixed(1);
  const burst = await time(() =>
    Promise.all(Array.from({ length: AT_ONCE }, (_, at) => call(tool, input(WARM_CALLS + at)))),
  );
  return `${median(times).toFixed(1)} / ${(burst / AT_ONCE).toFixed(1)}`;
}

async function measure(
  browser: Browser,
  databaseUrl: string,
  { size, tools, cold, slowDatabase }: Case,
): Promise<void> {
  const build = await buildWithTools(tools);
  const [env, port] = [
    { DATABASE_URL: slowDatabase ? await delayed(databaseUrl) : databaseUrl },
    await freePort(),
  ];
  let site = await build.start(env, port);
  const { calls, close } = await openChannels(browser, `${site.url}/${size}`);
  const table: Record<string, Record<string, string>> = {};

  for (const phase of cold ? ["", ", cold"] : [""]) {
    for (const [tool, input] of Object.entries(phase ? ON_SERVER : { ...ON_SERVER, ...IN_BROWSER })) {
      for (const [channel, call] of Object.entries(calls)) {
        if (channel === "mcp" && tool in IN_BROWSER) continue;
        if (phase) site = await site.stop().then(() => build.start(env, port));
        const inputOf = (round: number): Record<string, unknown> => input(round, `/${size}`);
        const cell = phase
          ? (await time(() => call(tool, inputOf(0)))).toFixed(0)
          : await warm(call, tool, inputOf);
        table[tool] = { ...table[tool], [channel + phase]: cell };
      }
    }
  }
  await Promise.all([close(), site.stop()]);
  console.log(`${SIZES[size]} pages, ${tools} tools${slowDatabase ? ", 2 ms to the database" : ""}`);
  console.table(table);
}

export async function run(): Promise<void> {
  writeContent();
  const [postgres, browser] = await Promise.all([startPostgres(), chromium.launch(chromiumOptions())]);
  console.log(`Milliseconds a call: the median of one at a time / the mean of ${AT_ONCE} at once.`);
  for (const one of CASES) await measure(browser, postgres.url, one);
  await Promise.all([browser.close(), postgres.stop()]);
}
