import type { ReactNode } from "react";
import { WebMcpProvider } from "@/components/webmcp";
import { getManifest } from "@/lib/webmcp/server";
import { SITES, siteOf } from "./site";

export const metadata = { title: { default: "Kiln", template: "%s | Kiln" }, icons: "data:," };

export function generateStaticParams(): { locale: string }[] {
  return [...SITES.keys()].map((locale) => ({ locale }));
}

export default async function Layout({ children, params }: LayoutProps<"/[locale]">): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <html lang={locale}>
      <body>
        <WebMcpProvider manifest={await getManifest({ site: siteOf(locale) })}>
          <main>{children}</main>
        </WebMcpProvider>
      </body>
    </html>
  );
}
