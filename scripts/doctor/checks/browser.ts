import { isLoopback } from "../address";
import { ok, Problem, type Verdict } from "../finding";
import type { Page } from "../page";

const WHERE = "Look in headers() of next.config.ts, in vercel.json and in the proxy.";

export function checkHttps(url: URL): Verdict {
  if (url.protocol === "https:") return ok("The page is a secure context.");
  if (isLoopback(url)) return ok("Plain HTTP counts as secure on this machine.");
  throw new Problem("Browsers offer WebMCP only in a secure context.", "Serve the site over HTTPS.");
}

export function checkPermissionsPolicy({ url, headers }: Page): Verdict {
  // Of several entries for one feature, the last counts.
  const entries = (headers.get("permissions-policy") ?? "").split(",").map((entry) => entry.trim());
  const entry = entries.findLast((candidate) => candidate.startsWith("tools="));
  if (!entry) return ok("It does not restrict tools.");
  const allowed = entry.slice("tools=".length).split(/[\s();]+/);
  if (allowed.some((item) => ["self", "*", `"${url.origin}"`, `"${url.origin}/"`].includes(item))) {
    return ok(`${entry} allows this origin.`);
  }
  throw new Problem(`${entry} turns WebMCP off.`, `Send tools=(self), or leave tools out. ${WHERE}`);
}

export function checkAgentCluster({ headers }: Page): Verdict {
  if (!/^\?0(;|$)/.test(headers.get("origin-agent-cluster") ?? "")) return ok("The page is origin-keyed.");
  throw new Problem("?0 turns WebMCP off.", `Remove the header, or send ?1. ${WHERE}`);
}
