// Proxy mode on a large stack: two production servers, a real PostgreSQL and the loopback stand-in.
import { readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { entry, type } from "../test/contentstack/support/model";
import { startStandIn } from "../test/contentstack/support/stand-in";
import { startPostgres } from "../test/support/postgres";
import { buildSite, type RunningSite } from "../test/support/site";
import { pathOf, writePages } from "./scale/pages";
import { pageHeaders } from "./site";

const FOLDER = "bench/.data/contentstack-pages";
const CONFIG = `export default {
  content: { source: "contentstack", contentTypes: ["page"] },
  rateLimit: { perClient: 1e6, perSite: 1e6 },
  timeoutSeconds: 300,
};`;

function entries(count: number): object[] {
  writePages(FOLDER, count);
  const all = Array.from({ length: count }, (_, at) => {
    const body = readFileSync(`${FOLDER}${pathOf(at)}.md`, "utf8").split("---\n")[2];
    return entry(`e${at}`, { url: pathOf(at), body });
  });
  rmSync(FOLDER, { recursive: true });
  return all;
}

async function callerOn({ url }: RunningSite): Promise<(tool: string, input: object) => Promise<string>> {
  const headers = await pageHeaders(url);
  return async (tool, input) =>
    (
      await fetch(`${url}/_webmcp/api/${tool}`, { method: "POST", headers, body: JSON.stringify(input) })
    ).text();
}

/** Milliseconds until the answer has the text, and the longest that one call took meanwhile. */
async function until(text: string, ask: () => Promise<string>, start = performance.now()): Promise<string> {
  for (let longest = 0; performance.now() - start < 300_000; await sleep(50)) {
    const asked = performance.now();
    const answer = await ask();
    longest = Math.max(longest, performance.now() - asked);
    if (answer.includes(text))
      return `${Math.round(performance.now() - start)} ms (longest call ${Math.round(longest)} ms)`;
  }
  throw new Error(`No answer held "${text}".`);
}

export async function run([size = "10000"]: string[]): Promise<void> {
  const count = Number(size);
  const build = await buildSite({
    name: "bench-contentstack",
    kitOnly: true,
    overlays: ["test/contentstack/fixture"],
    // With content pages, the request that waits for a server to start would load the snapshot.
    files: { "webmcp.config.ts": CONFIG, "app/direct": null, "app/(content)": null },
  });
  const stack = await startStandIn({ types: [type("page")], entries: { page: entries(count) } });
  const postgres = await startPostgres();
  const servers: RunningSite[] = [];
  const start = async (): Promise<RunningSite> => {
    const server = await build.start({ ...stack.env, DATABASE_URL: postgres.url });
    servers.unshift(server);
    return server;
  };
  const report = (what: string, figure: string | undefined): void =>
    console.log(`| ${what} | ${figure} | ${stack.requests.splice(0).length} |`);

  try {
    console.log(`| ${count} entries of 7 kB | Time | Upstream requests |\n| --- | --- | --- |`);
    const first = await start();
    const one = await callerOn(first);
    report("First search ever", await until("results", () => one("search", { query: "ban" })));
    const other = await callerOn(await start());
    report("First search on a new instance", await until("results", () => other("search", { query: "ban" })));
    report("A warm search", await until("results", () => other("search", { query: "ben" })));

    const [gone, edited] = [`e${count - 1}`, `e${count - 2}`];
    stack.unpublish(gone);
    stack.publish("page", entry(edited, { url: pathOf(count - 2), body: "Rewritten." }));
    const sent = performance.now();
    await Promise.all(
      [gone, edited].map((uid) => fetch(`${first.url}/api/contentstack`, stack.webhook("page", uid))),
    );
    const times = await Promise.all(
      [one, other].flatMap((call) => [
        until("page_not_found", () => call("page-content", { pageId: gone }), sent),
        until("Rewritten", () => call("page-content", { pageId: edited }), sent),
      ]),
    );
    report("Webhook to gone, on its own instance", times[0]);
    report("Webhook to gone, on another", times[2]);
    report("Webhook to new text, on its own instance", times[1]);
    report("Webhook to new text, on another", times[3]);
  } finally {
    for (const server of servers) await server.stop();
    await postgres.stop();
    stack.stop();
  }
}
