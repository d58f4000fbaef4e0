import { env } from "../lib/env";
import { runCommand } from "./command";
import { setUpDatabase } from "./database/set-up";
import { prepareEnvironment } from "./environment";
import { runNext } from "./run-next";

await runCommand(async () => {
  const { embedded, forNext } = await prepareEnvironment({ dev: true });
  if (!embedded) await setUpDatabase(env.databaseUrl);
  console.log("To open /_webmcp/console, make an account: npm run create-admin -- you@example.com"); // part:auth
  await runNext(["dev", ...process.argv.slice(2)], forNext);
});
