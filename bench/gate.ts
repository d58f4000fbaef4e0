// A trivial tool through the whole gate, beside the framework's floor and a hand-made gate on mcp-handler.
import { type Contender, printRace, race } from "./load";
import { checkAuditRows, mcpCall, pageHeaders, withSite } from "./site";

const INPUT = { text: "hello-bench" };

export async function run([connections = "32"]: string[]): Promise<void> {
  await withSite(async (site) => {
    // The bare route gets the very same request.
    const call = { headers: await pageHeaders(site.url), body: JSON.stringify(INPUT), expect: INPUT.text };
    const contenders: Contender[] = [
      { name: "the gate", url: `${site.url}/_webmcp/api/tool-0`, ...call },
      { name: "a bare route handler", url: `${site.url}/api/bare`, ...call },
      { name: "the same under a [parameter]", url: `${site.url}/api/bare/tool-0`, ...call },
      {
        name: "mcp-handler, counted and audited",
        url: `${site.url}/api/peer-gated`,
        ...call,
        ...mcpCall("tool-0", INPUT),
      },
    ];
    const scores = await race(contenders, { connections: Number(connections) });
    printRace(contenders, scores);
    await checkAuditRows(site, "page", scores[0]?.successes ?? 0);
  });
}
