import { deploymentProblems, env } from "../../lib/env";
import { migrateAndReport } from "../database/migrations";

/** Stops a build whose deployment could not work, and migrates a database that is this deployment's own. */
export async function prepareVercelBuild(): Promise<void> {
  const problems = deploymentProblems();
  if (problems.length > 0) {
    throw new Error(["Set these in the Vercel project's environment variables:", ...problems].join("\n"));
  }
  if (process.env.VERCEL_ENV === "production" || process.env.WEBMCP_PREVIEW_OWNS_DATABASE === "1") {
    await migrateAndReport(env.databaseUrl);
  } else {
    console.log(
      "This preview does not migrate: its database may be production's. If it has its own, set WEBMCP_PREVIEW_OWNS_DATABASE=1.",
    );
  }
}
