// Every environment variable of the server is read here, on use, so that a build needs none.

function required(name: string, hint: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. ${hint} See .env.example.`);
  return value;
}

export const env = {
  get databaseUrl(): string {
    return required("DATABASE_URL", "Set it to a PostgreSQL connection string.");
  },
  get secret(): string {
    return required("WEBMCP_SECRET", "Set it to at least 32 random characters.");
  },
  get cronSecret(): string | undefined {
    return process.env.CRON_SECRET || undefined;
  },
  get upstash(): { url: string; token: string } | undefined {
    const url = process.env.UPSTASH_REDIS_REST_URL;
    if (!url) return undefined;
    return { url, token: required("UPSTASH_REDIS_REST_TOKEN", "UPSTASH_REDIS_REST_URL needs it.") };
  },
  get onVercel(): boolean {
    return Boolean(process.env.VERCEL);
  },
  /** Keeps a preview's counters, switches, stored results, audit rows and keys apart from production's. */
  get environment(): string {
    const local = process.env.NODE_ENV === "development" ? "development" : "production";
    return process.env.VERCEL_TARGET_ENV || process.env.VERCEL_ENV || local;
  },
  /** The origin that the hosting platform gives this deployment. */
  get platformUrl(): string | undefined {
    const { VERCEL_ENV, VERCEL_PROJECT_PRODUCTION_URL, VERCEL_BRANCH_URL, VERCEL_URL } = process.env;
    const host =
      (VERCEL_ENV === "production" ? VERCEL_PROJECT_PRODUCTION_URL : VERCEL_BRANCH_URL) || VERCEL_URL;
    return host ? `https://${host}` : undefined;
  },
};
