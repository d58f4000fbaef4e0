import { RELAY_PACKAGE } from "../../core/relay";

/** A fixed port, since the relay would otherwise move to another without telling the page. */
function relayArguments(origin: string, port: number): string[] {
  return ["-y", RELAY_PACKAGE, "--widget-origin", origin, "--port", String(port)];
}

const quote = (word: string): string =>
  /^[\w@.:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The command that starts a relay for this origin alone. */
export function setupLine(origin: string, port: number): string {
  return ["npx", ...relayArguments(origin, port)].map(quote).join(" ");
}

/** The same, as most desktop clients' settings files have it. */
export function setupJson(origin: string, port: number): string {
  const server = { command: "npx", args: relayArguments(origin, port) };
  return JSON.stringify({ mcpServers: { webmcp: server } }, null, 2);
}
