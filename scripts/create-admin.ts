import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { CONSOLE_PATH } from "../lib/webmcp/server/console/headers";
import { runCommand } from "./command";
import { chooseDatabase, PRODUCTION } from "./database/choose";

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: PRODUCTION, allowPositionals: true });
  await chooseDatabase(values);
  const { emailAddress } = await import("../lib/auth/attempt");
  const { data: email } = emailAddress.safeParse(positionals[0]);
  // A second argument would be a password, which the shell's history would keep.
  if (!email || positionals.length > 1) {
    throw new Error("Give one email address: npm run create-admin -- you@example.com");
  }

  const { createAdmin } = await import("../lib/auth/admin");
  const { getPool } = await import("../lib/db/pool");
  const password = randomBytes(18).toString("base64url");
  const outcome = await createAdmin(email, password);
  await getPool().end();

  if (outcome.did === "replaced") {
    console.log(`Someone had signed up with ${email}. That account is now ${outcome.movedTo}, and locked.`);
  }
  console.log(
    outcome.did === "reset"
      ? `${email} has a new password, and is signed out everywhere.`
      : `${email} is an admin.`,
  );
  console.log(`Password, shown only now: ${password}`);
  console.log(`Sign in at /sign-in, then open ${CONSOLE_PATH}.`);
});
