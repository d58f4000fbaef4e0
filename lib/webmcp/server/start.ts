import { deploymentProblems, env } from "../../env";
import { settings } from "./settings";
import { noteSocketAddresses } from "./socket-address";

let hasWarned = false;

function warnOfProxy(): void {
  if (hasWarned || settings.trustedProxies > 0) return;
  hasWarned = true;
  console.warn(
    "[webmcp] A request came with X-Forwarded-For, which is ignored while trustedProxies is 0. " +
      "If this server is behind a proxy, all visitors share one rate limit: set trustedProxies in webmcp.config.ts.",
  );
}

/** Runs once as the server starts. Importing the settings has checked them. */
export function startWebMcp(): void {
  const problems = env.isStandalone ? deploymentProblems() : [];
  if (problems.length > 0) {
    // After a throw, Next.js would keep the port open and answer 500.
    console.error(problems.join("\n"));
    process.exit(1);
  }
  if (!env.onVercel) noteSocketAddresses(warnOfProxy);
}
