import { GeistSans } from "geist/font/sans";
import { GeistSerifRegular } from "geist/font/serif/regular";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountLink } from "@/components/auth/account-link"; // part:auth
import { WebMcpProvider } from "@/components/auth/provider";
import { FooterLinks } from "@/components/example/footer-links"; // part:example
import { ShopLinks } from "@/components/example/shop-links"; // part:example
import { Footer } from "@/components/site/footer";
import { Header } from "@/components/site/header";
import { currentSite, getManifest } from "@/lib/webmcp/server";
import "./tokens.css";
import "./base.css";
import "./prose.css";

export async function generateMetadata(): Promise<Metadata> {
  const { name, description } = await currentSite();
  return { title: { default: name, template: `%s · ${name}` }, description };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const site = await currentSite();
  return (
    <html lang={site.locale} className={`${GeistSans.variable} ${GeistSerifRegular.variable}`}>
      <body>
        <WebMcpProvider manifest={await getManifest()}>
          <Header name={site.name}>
            <ShopLinks /> {/* part:example */}
            <AccountLink /> {/* part:auth */}
          </Header>
          <main id="main">{children}</main>
          <Footer site={site}>
            <FooterLinks /> {/* part:example */}
          </Footer>
        </WebMcpProvider>
      </body>
    </html>
  );
}
