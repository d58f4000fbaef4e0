// Renders every page of the content source. A route of your own at the same path takes its place.
// Add no loading.tsx above it: that would turn a 404 into a 200.
import type { Metadata } from "next";
import { notFound, permanentRedirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { Article } from "@/components/content/article";
import { Home } from "@/components/example/home"; // part:example
import { HOME_ROUTE } from "@/lib/webmcp/content/locations";
import { pathIn } from "@/lib/webmcp/content/page";
import { contentPaths, getPage, listPages, type Page } from "@/lib/webmcp/server";

interface Props {
  params: Promise<{ slug: string[] }>;
}

const pageAt = cache(async (path: string): Promise<Page> => {
  const asked = path === HOME_ROUTE ? "/" : path;
  const page = (await getPage(asked)) ?? notFound();
  // A link in another letter case still arrives, at the page's one address.
  return pathIn(asked) === page.path ? page : permanentRedirect(encodeURI(page.path));
});

async function pageOf({ params }: Props): Promise<Page> {
  return pageAt(`/${(await params).slug.join("/")}`);
}

export async function generateStaticParams(): Promise<{ slug: string[] }[]> {
  // Next.js lets this route render on demand only if it saw one of these do so, as a missing page does.
  const paths = [...(await contentPaths()), `${HOME_ROUTE}/missing`];
  return paths.map((path) => ({ slug: (path === "/" ? HOME_ROUTE : path).slice(1).split("/") }));
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, description } = await pageOf(props);
  return { title, ...(description && { description }) };
}

export default async function ContentPage(props: Props): Promise<ReactNode> {
  const page = await pageOf(props);
  if (page.isHome) return <Home page={page} />; // part:example
  // A public page stays static, so it lists only the pages that are always there.
  const audience = page.isPublic ? "static" : "viewer";
  const below = page.isHome ? [] : await listPages({ under: page.path, depth: 1, audience });
  return <Article page={page} below={below} />;
}
