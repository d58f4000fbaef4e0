// What happens to a request before it reaches a prerendered page: next.config.ts's rules, and the proxy.
import { matchHas } from "next/dist/shared/lib/router/utils/prepare-destination.js";
import { type Omission, saysNoindex } from "./html/read";
import { readManifest } from "./output";

interface Rule {
  regex: string;
  internal?: boolean;
  has?: Parameters<typeof matchHas>[2];
  missing?: Parameters<typeof matchHas>[3];
  headers?: { key: string; value: string }[];
}

interface Rules {
  basePath?: string;
  redirects?: Rule[];
  headers?: Rule[];
  rewrites?: { beforeFiles?: Rule[] };
}

type Functions = Record<string, { matchers?: { regexp: string }[] }>;

/** A matcher's conditions are ignored: if the proxy may run for anyone, it may be a guard. */
function proxyPatterns(dir: string): RegExp[] {
  const none: Functions = {};
  const { functions } = readManifest(dir, "server/functions-config-manifest.json", { functions: none });
  const { middleware } = readManifest(dir, "server/middleware-manifest.json", { middleware: none });
  return [functions["/_middleware"] ?? [], Object.values(middleware)]
    .flat()
    .flatMap(({ matchers = [{ regexp: "" }] }) => matchers.map(({ regexp }) => new RegExp(regexp, "i")));
}

export type Obstacle = Extract<Omission, "redirect" | "noindex" | "proxy">;

/** Lists what may keep a visitor to `host`, who sends no cookie, from getting a path's page as a public one. */
export function obstacles(dir: string, host: string): (path: string) => Obstacle[] {
  const {
    basePath = "",
    redirects,
    headers,
    rewrites,
  } = readManifest<Rules>(dir, "routes-manifest.json", {});
  const request = { headers: { host: host || "localhost" } };
  const inForce = (rules: Rule[] = []): RegExp[] =>
    rules
      .filter(({ internal, has, missing }) => !internal && matchHas(request, {}, has, missing))
      .map(({ regex }) => new RegExp(regex, "i"));
  const noindex = headers?.filter((rule) =>
    rule.headers?.some(({ key, value }) => /^x-robots-tag$/i.test(key) && saysNoindex(value)),
  );
  const checks: [Obstacle, RegExp[]][] = [
    ["redirect", [...inForce(redirects), ...inForce(rewrites?.beforeFiles)]],
    ["noindex", inForce(noindex)],
    ["proxy", proxyPatterns(dir)],
  ];
  return (path) => {
    const address = (basePath + path).replace(/(?<=.)\/$/, "");
    const spellings = [address, encodeURI(address)];
    const fits = (pattern: RegExp): boolean => spellings.some((each) => pattern.test(each));
    return checks.flatMap(([obstacle, patterns]) => (patterns.some(fits) ? obstacle : []));
  };
}
