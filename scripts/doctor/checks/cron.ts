import { ok, Problem, type Verdict, warn } from "../finding";
import type { Probe } from "../probe";

const PATH = "/api/cron/cleanup-log";

export async function checkCron(probe: Probe): Promise<Verdict> {
  const { asked, status } = await probe(PATH);
  if (status === 401 || status === 403) return ok("It refuses a caller without the secret.");
  const fix = `Export handleCleanup as GET from app${PATH}/route.ts, and keep redirects off that path.`;
  if (status < 300) throw new Problem(`${asked} answered ${status} to a caller without the secret.`, fix);
  return warn(`${asked} answered ${status}, so the daily clean-up may not run.`, fix);
}
