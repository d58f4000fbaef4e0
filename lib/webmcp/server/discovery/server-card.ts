import { identityOf } from "../channels/mcp/identity";
import { publish } from "./publish";

export const SERVER_CARD_TYPE = "application/mcp-server-card+json";

/** The format allows 100 characters. */
function clip(text: string): string {
  const characters = [...text];
  return characters.length > 100 ? `${characters.slice(0, 99).join("")}…` : text;
}

/** `/mcp/server-card`: where to connect. By design it names no tools. */
export const serverCard = publish(SERVER_CARD_TYPE, (site) => {
  if (!site.mcp.enabled) return undefined;
  return JSON.stringify({
    $schema: "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
    ...identityOf(site),
    title: clip(site.name),
    description: clip(site.description || site.name),
    remotes: [{ type: "streamable-http", url: `${site.url}/mcp` }],
  });
});
