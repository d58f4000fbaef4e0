export { auth as proxy } from "./auth";

export const config = {
  matcher: [
    "/((?!_next/|_webmcp/|api/(?:auth|cron)/|api/contentstack$|favicon\\.ico$|robots\\.txt$|(?:en/|de/)?(?:mcp(?:/server-card)?$|\\.well-known/|llms\\.txt$|sitemap\\.xml$)).*)",
  ],
};
