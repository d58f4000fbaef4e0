import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Article } from "@/components/content/article";
import { contentPaths, getPage, type Page } from "@/lib/webmcp/server";

type Props = PageProps<"/[locale]/[...slug]">;

async function pageOf({ params }: Props): Promise<Page> {
  const { locale, slug } = await params;
  return (await getPage(`/${locale}/${slug.join("/")}`)) ?? notFound();
}

export async function generateStaticParams({
  params,
}: {
  params: { locale: string };
}): Promise<{ slug: string[] }[]> {
  const prefix = `/${params.locale}/`;
  const paths = (await contentPaths()).filter((path) => path.startsWith(prefix));
  // The missing page lets this route answer 404, and serve restricted pages, on request.
  return [...paths, `${prefix}_missing`].map((path) => ({ slug: path.slice(prefix.length).split("/") }));
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, description } = await pageOf(props);
  return { title, description };
}

export default async function ContentPage(props: Props): Promise<ReactNode> {
  return <Article page={await pageOf(props)} />;
}
