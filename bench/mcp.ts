// /mcp with its limits and audit log, beside Vercel's mcp-handler with neither, on the same ten tools.
import { type Contender, printRace, race } from "./load";
import { checkAuditRows, mcpCall, withSite } from "./site";

const TOOL = "tool-0";
const INPUT = { text: "hello-bench" };
/** The tool's result as a text block holds it. No failure does. */
const RESULT = JSON.stringify(JSON.stringify(INPUT));

type Call = ReturnType<typeof mcpCall>;

/** The same call in the current protocol, where each request names its revision. */
function inCurrentProtocol({ headers, body }: Call): Call {
  const version = "2026-07-28";
  const message = JSON.parse(body);
  message.params._meta = {
    "io.modelcontextprotocol/protocolVersion": version,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return {
    headers: { ...headers, "mcp-protocol-version": version, "mcp-method": "tools/call", "mcp-name": TOOL },
    body: JSON.stringify(message),
  };
}

export async function run([connections = "32"]: string[]): Promise<void> {
  const old = mcpCall(TOOL, INPUT);
  await withSite(async (site) => {
    let answered = 0;
    for (const [era, call] of Object.entries({ "2026-07-28": inCurrentProtocol(old), "2025-06-18": old })) {
      const contenders: Contender[] = [
        { name: "/mcp, counted and audited", url: `${site.url}/mcp`, ...call, expect: RESULT },
        { name: "mcp-handler, with neither", url: `${site.url}/api/peer`, ...call, expect: RESULT },
      ];
      const scores = await race(contenders, { connections: Number(connections) });
      console.log(`Protocol ${era}, ${connections} connections`);
      printRace(contenders, scores);
      answered += scores[0]?.successes ?? 0;
    }
    await checkAuditRows(site, "mcp", answered);
  });
}
