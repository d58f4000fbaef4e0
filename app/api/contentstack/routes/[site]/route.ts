import { serveRoutes } from "@/lib/webmcp/content/sources/contentstack/direct/routes";
import { settings } from "@/lib/webmcp/server/settings";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ site: string }> },
): Promise<Response> {
  const { site } = await params;
  return serveRoutes(settings.sites.find(({ key }) => key === site));
}
