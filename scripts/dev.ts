import { runCommand } from "./command";
import { serve } from "./serve";

console.log("To open the console, make an account: npm run create-admin -- you@example.com"); // part:auth
await runCommand(() => serve("dev"));
