/** Variables through which a developer's shell could point a test at their own services. */
export function isDeploymentVariable(name: string): boolean {
  return /^(DATABASE_URL|CRON_SECRET$|WEBMCP_|UPSTASH_|VERCEL|CONTENTSTACK_|BETTER_AUTH_|PG[A-Z]+$)/.test(
    name,
  );
}
