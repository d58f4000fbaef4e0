import { existsSync, readFileSync } from "node:fs";
import { deploymentProblems, env } from "../../lib/env";
import { migrateAndReport } from "../database/migrations";

const BUILD_RECORD = ".vercel/output/builds.json";

/** A local `vercel build` without pulled variables sets no VERCEL_ENV, but records its target as it starts. */
function localTarget(): string | undefined {
  if (!existsSync(BUILD_RECORD)) return undefined;
  const { target, error } = JSON.parse(readFileSync(BUILD_RECORD, "utf8"));
  const isOfEarlierBuild = error || existsSync(".vercel/output/config.json");
  return isOfEarlierBuild ? undefined : target;
}

/** Stops a build whose deployment could not work, and migrates a database that is this deployment's own. */
export async function prepareVercelBuild(target: string | undefined): Promise<void> {
  const problems = deploymentProblems();
  if (problems.length > 0) {
    throw new Error(["Set these in the Vercel project's environment variables:", ...problems].join("\n"));
  }
  if ((target || localTarget()) === "production" || process.env.WEBMCP_PREVIEW_OWNS_DATABASE === "1") {
    await migrateAndReport(env.databaseUrl);
  } else {
    console.log(
      "This preview does not migrate: its database may be production's. If it has its own, set WEBMCP_PREVIEW_OWNS_DATABASE=1.",
    );
  }
}
