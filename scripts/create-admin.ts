import { randomBytes } from "node:crypto";
import { runCommand } from "./command";
import { prepareEnvironment } from "./environment";

await runCommand(async () => {
  await prepareEnvironment();
  const { emailAddress } = await import("../lib/auth/attempt");
  const { data: email } = emailAddress.safeParse(process.argv[2]);
  // A second argument would be a password, which the shell's history would keep.
  if (!email || process.argv.length > 3) {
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
  console.log("Sign in at /sign-in, then open /_webmcp/console.");
});
