import { runCommand } from "./command";
import { prepareEnvironment } from "./environment";
import { completeStandalone } from "./hosting/standalone";
import { prepareVercelBuild } from "./hosting/vercel";
import { runNext } from "./run-next";

await runCommand(async () => {
  const args = process.argv.slice(2);
  const standalone = args.includes("--standalone");
  const { forNext } = await prepareEnvironment({ dev: false });
  if (forNext.VERCEL) await prepareVercelBuild(forNext.VERCEL_ENV);
  await (await import("./build-content")).buildContent();
  const startedAt = Date.now();
  await runNext(["build", ...args.filter((arg) => arg !== "--standalone")], {
    ...forNext,
    WEBMCP_STANDALONE: standalone ? "1" : "",
  });
  (await import("./build-routes")).buildRoutes(startedAt);
  if (standalone) await completeStandalone();
});
