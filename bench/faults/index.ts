// `npm run bench -- faults [part] [minutes]`. All traffic stays on this machine's loopback addresses.
import { bodies } from "./bodies";
import { outages } from "./outages";
import { prune } from "./prune";
import { soak } from "./soak";

export async function run([only, minutes = "10"]: string[]): Promise<void> {
  const parts = { outages, bodies, prune, soak: () => soak(Number(minutes)) };
  if (only && !(only in parts))
    throw new Error(`There is no part "${only}". Choose from: ${Object.keys(parts).join(", ")}.`);
  for (const [name, part] of Object.entries(parts)) {
    if (only && only !== name) continue;
    console.log(`## ${name}`);
    if (await part()) continue;
    console.error(`A promise of "${name}" did not hold.`);
    process.exitCode = 1;
  }
}
