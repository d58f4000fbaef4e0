import { handlePageCall } from "@/lib/webmcp/server/channels/page";

export async function POST(
  request: Request,
  { params }: { params: Promise<{ tool: string }> },
): Promise<Response> {
  return handlePageCall(request, (await params).tool);
}
