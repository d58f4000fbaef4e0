import { env } from "../lib/env";
import { runCommand } from "./command";
import { setUpDatabase } from "./database/set-up";
import { prepareEnvironment } from "./environment";
import { runNext } from "./run-next";

await runCommand(async () => {
  const { embedded, forNext } = await prepareEnvironment({ dev: false });
  if (!embedded) await setUpDatabase(env.databaseUrl);
  await runNext(["start", ...process.argv.slice(2)], forNext);
});
