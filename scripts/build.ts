import { statSync } from "node:fs";
import { runCommand } from "./command";
import { prepareEnvironment } from "./environment";
import { completeStandalone } from "./hosting/standalone";
import { prepareVercelBuild } from "./hosting/vercel";
import { runNext } from "./run-next";

const builtAt = (): number | undefined =>
  statSync(".next/prerender-manifest.json", { throwIfNoEntry: false })?.mtimeMs;

await runCommand(async () => {
  const args = process.argv.slice(2);
  // Without two dashes before it, npm keeps the option and sets this variable.
  const standalone = args.includes("--standalone") || process.env.npm_config_standalone === "true";
  const { forNext } = await prepareEnvironment({ dev: false });
  await (await import("./build-content")).buildContent();
  if (forNext.VERCEL) await prepareVercelBuild(forNext.VERCEL_ENV);

  const earlier = builtAt();
  await runNext(["build", ...args.filter((arg) => arg !== "--standalone")], {
    ...forNext,
    WEBMCP_STANDALONE: standalone ? "1" : "",
  });
  if (builtAt() === earlier) {
    return console.log(
      "No hand-written page was read: .next holds no new build. If distDir is set, remove it.",
    );
  }
  (await import("./build-routes")).buildRoutes();
  await completeStandalone();
});
