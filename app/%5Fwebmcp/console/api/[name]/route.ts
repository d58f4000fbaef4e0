import { handleConsole } from "@/lib/webmcp/server/console/api";

async function handle(
  request: Request,
  { params }: { params: Promise<{ name: string }> },
): Promise<Response> {
  return handleConsole(request, (await params).name);
}

// Every method, or Next.js would answer the others itself, to anyone.
export { handle as DELETE, handle as GET, handle as OPTIONS, handle as PATCH, handle as POST, handle as PUT };
