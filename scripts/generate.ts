import { runCommand } from "./command";
import { generateClient } from "./database/client";

await runCommand(async () => generateClient());
