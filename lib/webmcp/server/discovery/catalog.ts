import { domainOf } from "../channels/mcp/identity";
import { withNeighbours } from "./neighbours";
import { publish } from "./publish";
import { SERVER_CARD_TYPE } from "./server-card";

/** `/.well-known/ai-catalog.json`: the server cards of this host. */
export const catalog = publish("application/ai-catalog+json", (site) =>
  JSON.stringify({
    specVersion: "1.0",
    host: { displayName: site.name },
    entries: withNeighbours(site)
      .filter(({ mcp }) => mcp.enabled)
      .map((listed) => ({
        identifier: `urn:air:${domainOf(listed)}:mcp:${listed.key}`,
        displayName: listed.name,
        description: listed.description || undefined,
        type: SERVER_CARD_TYPE,
        url: `${listed.url}/mcp/server-card`,
      })),
  }),
);
