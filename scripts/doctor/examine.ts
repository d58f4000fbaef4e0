import { checkAgentCluster, checkHttps, checkPermissionsPolicy } from "./checks/browser";
import { checkCall } from "./checks/call";
import { checkCron } from "./checks/cron";
import { checkPublicUrl, readDiscovery, type ToolList } from "./checks/discovery";
import { type Manifest, readManifest } from "./checks/manifest";
import { checkMcp } from "./checks/mcp";
import { checkOriginTrial } from "./checks/origin-trial";
import { checkSizes } from "./checks/sizes";
import { type Finding, ok, Problem, skip, type Verdict } from "./finding";
import { loadPage, type Page } from "./page";
import { type ProbeOptions, probeFor } from "./probe";
import { counted } from "./tools";

async function run(check: string, work: () => Verdict | Promise<Verdict>): Promise<Finding> {
  try {
    return { check, ...(await work()) };
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    return { check, status: "fail", message: thrown.message, fix: thrown.fix };
  }
}

/** Checks a site from outside. It learns the API's path and the site's prefix from the page, as a browser does. */
export async function* examine(url: URL, options: ProbeOptions = {}): AsyncGenerator<Finding> {
  const probe = probeFor(url, options);
  const found: { page?: Page; manifest?: Manifest; list?: ToolList } = {};

  yield run("Page", async () => {
    found.page = await loadPage(probe, url);
    return ok(`${found.page.url.href} opens.`);
  });
  const { page } = found;
  if (!page) return;

  yield run("HTTPS", () => checkHttps(url));
  yield run("Permissions-Policy", () => checkPermissionsPolicy(page));
  yield run("Origin-Agent-Cluster", () => checkAgentCluster(page));
  yield run("Origin trial", () => checkOriginTrial(page));
  yield run("Manifest", () => {
    found.manifest = readManifest(page);
    return ok(`It holds ${counted([...found.manifest.tools, ...found.manifest.pageTools])}.`);
  });

  const withManifest = (
    check: string,
    work: (manifest: Manifest) => Verdict | Promise<Verdict>,
  ): Promise<Finding> =>
    run(check, () => (found.manifest ? work(found.manifest) : skip("It needs the manifest.")));

  yield withManifest("Tool sizes", ({ tools, pageTools }) => checkSizes([...tools, ...pageTools]));
  yield withManifest("Discovery", async ({ prefix }) => {
    found.list = await readDiscovery(probe, prefix);
    return checkPublicUrl(found.list, url);
  });
  yield withManifest("Nonce and call", ({ apiBasePath }) => checkCall(probe, page.url, apiBasePath));
  yield withManifest("MCP", ({ prefix }) => checkMcp(probe, prefix, found.list));
  yield run("Cron route", () => checkCron(probe));
}
