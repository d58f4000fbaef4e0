// `npm run bench -- console [rows]`: the console's views over HTTP, on a production build and a real
// PostgreSQL with default settings. For each range, every row lies within it.

import { lab } from "../test/support/lab";
import type { RunningSite } from "../test/support/site";
import { median } from "./median";
import { withSite } from "./site";

const RUNS = 3;
const RANGES = {
  "1h": "50 minutes",
  "24h": "23 hours",
  "7d": "167 hours",
  "30d": "719 hours",
  "1y": "364 days",
};

/** The oldest row alone has the rare values, which is the most work for a list that starts at the newest. */
const FILTERS = {
  "no filter": "",
  "common tool": "tool=search",
  "rare tool": "tool=rare",
  "made-up tools": "tool=(unknown)",
  "site, every row": "site=default",
  channel: "channel=mcp",
  successes: "outcome=success",
  errors: "outcome=error",
  "rare code": "code=rare",
  "one client": "client=rare",
  "agent, every row": "agent=mozilla",
  "rare agent": "agent=rare",
  "no match": "agent=nothing",
  "no match together": "outcome=success&code=invalid_input&channel=page",
};

/** Twelve tools, four channels, 6% errors of which a third name a tool of their own, and a long-tailed latency. */
const SEED = `
  INSERT INTO webmcp_tool_log (created_at, tool, site, channel, success, code, duration_ms, client_hash, user_agent)
  SELECT now() - $2::interval * (1 - n / $1::float8),
    CASE WHEN n = 1 THEN 'rare' WHEN n % 51 = 0 THEN 'made-up-' || n ELSE (ARRAY['search', 'page-content',
      'navigation', 'list-content-types', 'get-site-info', 'echo', 'count', 'tracked', 'at-checkout', 'members-only',
      'add', 'add-confirmed'])[1 + floor(12 * random() ^ 2)] END,
    'default', (ARRAY['page', 'mcp', 'bridge', 'form'])[1 + floor(4 * random() ^ 2)], n % 17 > 0 AND n > 1,
    CASE WHEN n = 1 THEN 'rare' WHEN n % 17 = 0 THEN (ARRAY['tool_not_found', 'invalid_input', 'timeout'])[1 + n % 3] END,
    exp(1 + 2 * random() + 4 * random() ^ 3), CASE WHEN n = 1 THEN 'rare' ELSE left(md5((n % 5000)::text), 22) END,
    'Mozilla/5.0 AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36' || CASE WHEN n = 1 THEN ' Rare/1' ELSE '' END
  FROM generate_series(1, $1::int) n`;

/** The same charts as one would first write them. */
const PLAIN_SQL = `
  SELECT date_trunc('day', created_at) AS day, tool, channel, sum(calls), sum(calls) FILTER (WHERE NOT success),
    percentile_disc(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY duration_ms)
  FROM webmcp_tool_log WHERE environment = 'production' AND created_at > now() - interval '30 days'
  GROUP BY GROUPING SETS ((1), (1, 3), (2), (3))`;

async function ask(site: RunningSite, path: string): Promise<Response> {
  const response = await fetch(`${site.url}/_webmcp/console/api/${path}`, {
    headers: { cookie: "viewer=admin" },
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** The log view's two requests at once, as the page makes them. Resolves with the calls that it counted. */
async function openLog(site: RunningSite, query: string): Promise<number> {
  const read = async (name: string) => (await ask(site, `${name}?${query}`)).json();
  const [stats] = await Promise.all([read("stats"), read("log")]);
  return stats.total.calls;
}

async function medianMs(work: () => Promise<unknown>, runs = RUNS): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(median(times));
}

async function measureOthers(site: RunningSite, rows: number): Promise<Record<string, number>> {
  const deep = `range=30d&cursor=${Date.now() - 29 * 86_400_000}_0`;
  async function exportAll(): Promise<void> {
    const text = await (await ask(site, "export?range=30d")).text();
    if (text.split("\n").length !== rows + 2) throw new Error("The export has lost or repeated rows.");
  }
  return {
    "tools view": await medianMs(async () => (await ask(site, "tools")).json()),
    "a page 29 days deep": await medianMs(async () => (await ask(site, `log?${deep}`)).json()),
    "charts, 30d": await medianMs(async () => (await ask(site, "stats?range=30d")).json()),
    "charts, 30d, as plain SQL with exact percentiles": await medianMs(() => site.query(PLAIN_SQL)),
    "export of every row, once": await medianMs(exportAll, 1),
  };
}

export async function run([given = "1000000"]: string[]): Promise<void> {
  const rows = Number(given);
  if (!Number.isInteger(rows) || rows < 1) throw new Error(`"${given}" is not a number of rows.`);
  const views: Record<string, Record<string, number>> = {};
  let others = {};
  await withSite(async (site) => {
    for (const [range, span] of Object.entries(RANGES)) {
      await site.query("TRUNCATE webmcp_tool_log");
      await site.query(SEED, [rows, span]);
      await site.query("VACUUM ANALYZE webmcp_tool_log");
      if ((await openLog(site, `range=${range}`)) !== rows)
        throw new Error(`${range} does not count every row.`);
      for (const [name, filter] of Object.entries(FILTERS)) {
        views[name] = {
          ...views[name],
          [range]: await medianMs(() => openLog(site, `range=${range}&${filter}`)),
        };
      }
      if (range === "30d") others = await measureOthers(site, rows);
    }
  }, lab);
  console.log(`The log view (charts and rows) at ${rows.toLocaleString("en")} rows: ms, median of ${RUNS}`);
  console.table(views);
  console.table(others);
}
