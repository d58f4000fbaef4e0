import { type NextRequest, NextResponse } from "next/server";

export function proxy({ nextUrl, headers, cookies }: NextRequest): Response | undefined {
  if (!/^\/(en|de)(\/|$)/.test(nextUrl.pathname)) {
    const locale = headers.get("accept-language")?.startsWith("de") ? "de" : "en";
    return NextResponse.redirect(new URL(`/${locale}${nextUrl.pathname}${nextUrl.search}`, nextUrl));
  }
  if (nextUrl.pathname.endsWith("/account") && !cookies.has("member"))
    return new Response("", { status: 401 });
}

// Not the kit's own routes, and no file such as llms.txt.
export const config = { matcher: "/((?!_next/|_webmcp/|api/|mcp(?:/|$)|.*\\..*).*)" };
