// The variables that a deployment sets. Each is read on use, so that a build needs none.

const MIN_SECRET_LENGTH = 32;

function required(name: string, hint: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. ${hint} See .env.example.`);
  return value;
}

export const env = {
  get databaseUrl(): string {
    const url = required("DATABASE_URL", "Set it to a PostgreSQL connection string.");
    // Only Prisma's CLI reads this parameter. The driver would use the schema "public" without a word.
    if (!/[?&]schema=(?!public(&|$))/.test(url)) return url;
    throw new Error(
      'DATABASE_URL names a schema, but the tables must be in "public". Remove schema= from it.',
    );
  },
  get secret(): string {
    const hint = `Set it to at least ${MIN_SECRET_LENGTH} random characters.`;
    const secret = required("WEBMCP_SECRET", hint);
    if (secret.length >= MIN_SECRET_LENGTH) return secret;
    throw new Error(`WEBMCP_SECRET is too short. ${hint} See .env.example.`);
  },
  get cronSecret(): string | undefined {
    return process.env.CRON_SECRET || undefined;
  },
  get upstash(): { url: string; token: string } | undefined {
    if (!process.env.UPSTASH_REDIS_REST_URL && !process.env.UPSTASH_REDIS_REST_TOKEN) return undefined;
    const read = (name: string): string => required(name, "Upstash needs both its URL and its token.");
    return { url: read("UPSTASH_REDIS_REST_URL"), token: read("UPSTASH_REDIS_REST_TOKEN") };
  },
  // part:contentstack:start
  get contentstack(): { apiKey: string; deliveryToken: string; environment: string; endpoint?: string } {
    const read = (name: string): string => required(name, "The Contentstack source needs it.").trim();
    return {
      apiKey: read("CONTENTSTACK_API_KEY"),
      deliveryToken: read("CONTENTSTACK_DELIVERY_TOKEN"),
      environment: read("CONTENTSTACK_ENVIRONMENT"),
      endpoint: process.env.CONTENTSTACK_ENDPOINT || undefined,
    };
  },
  get contentstackWebhookSecret(): string | undefined {
    return process.env.CONTENTSTACK_WEBHOOK_SECRET?.trim() || undefined;
  },
  // part:contentstack:end
  get onVercel(): boolean {
    return Boolean(process.env.VERCEL);
  },
  /** Standalone output's server.js sets this. */
  get isStandalone(): boolean {
    return Boolean(process.env.__NEXT_PRIVATE_STANDALONE_CONFIG);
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

/** A line for each variable that a deployment needs and lacks. */
export function deploymentProblems(): string[] {
  const reads = [
    () => env.databaseUrl,
    () => env.secret,
    () => required("CRON_SECRET", "Set it to a random string, which the daily cleanup sends."),
    () => env.upstash,
  ];
  return reads.flatMap((read) => {
    try {
      read();
      return [];
    } catch (error) {
      return [error instanceof Error ? error.message : String(error)];
    }
  });
}
