import { clerkMiddleware } from "@clerk/nextjs/server";

export default clerkMiddleware();

export const config = {
  matcher: [
    "/((?!_next/|_webmcp/|api/(?:auth|cron)/|api/contentstack$|favicon\\.ico$|robots\\.txt$|(?:en/|de/)?(?:mcp(?:/server-card)?$|\\.well-known/|llms\\.txt$|sitemap\\.xml$)).*)",
    // Clerk renews an expired session cookie here. Keep locale redirects off these two pages.
    "/_webmcp/console",
    "/_webmcp/console/log",
  ],
};
