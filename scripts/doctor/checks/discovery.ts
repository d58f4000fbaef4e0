import { z } from "zod";
import { isLoopback } from "../address";
import { ok, Problem, type Verdict, warn } from "../finding";
import type { Probe } from "../probe";
import { counted } from "../tools";
import { unexpected } from "../unexpected";

const toolList = z.object({ url: z.url(), mcp: z.object({}).optional(), tools: z.array(z.unknown()) });
export type ToolList = z.output<typeof toolList>;

const FIX = "Deploy its route, keep withWebMcp in next.config.ts, and let the proxy pass the path on.";

async function read<Shape extends z.ZodType>(
  probe: Probe,
  path: string,
  shape: Shape,
): Promise<z.output<Shape>> {
  const answer = await probe(path);
  const result = shape.safeParse(answer.json ?? answer.text);
  if (answer.status !== 200 || !result.success) throw unexpected(answer, FIX);
  return result.data;
}

/** Reads every document of the site at `prefix`, and returns its tool list. */
export async function readDiscovery(probe: Probe, prefix: string): Promise<ToolList> {
  const list = await read(probe, `${prefix}/.well-known/webmcp`, toolList);
  await read(probe, `${prefix}/.well-known/webmcp.json`, toolList);
  await read(probe, `${prefix}/.well-known/ai-catalog.json`, z.object({ entries: z.array(z.unknown()) }));
  if (list.mcp) await read(probe, `${prefix}/mcp/server-card`, z.object({ remotes: z.array(z.unknown()) }));
  await read(probe, `${prefix}/llms.txt`, z.string().regex(/^# /m));
  await read(probe, `${prefix}/sitemap.xml`, z.string().regex(/<(urlset|sitemapindex)\b/));
  return list;
}

export function checkPublicUrl(list: ToolList, url: URL): Verdict {
  const advertised = new URL(list.url);
  if (advertised.origin === url.origin) return ok(`It lists ${counted(list.tools)} at ${list.url}.`);
  const message = `It sends agents to ${list.url}, not to ${url.origin}.`;
  const fix = "Set url in webmcp.config.ts to the public address, and trustedProxies if there is a proxy.";
  // A preview or a local server rightly names the production site.
  const isPublic = advertised.protocol === "https:" && !isLoopback(advertised);
  if (isPublic || isLoopback(url)) return warn(message, `If that is not your public address: ${fix}`);
  throw new Problem(message, fix);
}
