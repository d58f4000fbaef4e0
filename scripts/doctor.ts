// `npm run doctor -- <url>` says why agents cannot use a running site. See docs/doctor.md.
import { runCommand } from "./command";
import { parseAddress } from "./doctor/address";
import { examine } from "./doctor/examine";
import { formatFinding, summarize } from "./doctor/report";

await runCommand(async () => {
  const url = parseAddress(process.argv.slice(2));
  const findings = [];
  for await (const finding of examine(url, { bypass: process.env.VERCEL_AUTOMATION_BYPASS_SECRET })) {
    console.log(formatFinding(finding));
    findings.push(finding);
  }
  console.log(`\n${summarize(findings)}`);
  if (findings.some(({ status }) => status === "fail")) process.exitCode = 1;
});
