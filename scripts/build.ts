import { runCommand } from "./command";
import { prepareEnvironment } from "./environment";
import { runNext } from "./run-next";

await runCommand(async () => {
  const { forNext } = await prepareEnvironment({ dev: false });
  await (await import("./build-content")).buildContent();
  await runNext(["build", ...process.argv.slice(2)], forNext);
});
