import Link from "next/link";
import type { ReactNode } from "react";
import { Markdown } from "@/components/content/markdown";
import { getPage, listPages } from "@/lib/webmcp/server";

export default async function Blog(): Promise<ReactNode> {
  const intro = await getPage("/blog");
  const posts = await listPages({ under: "/blog", type: "post" });
  return (
    <article className="prose">
      {intro && <Markdown page={intro} />}
      {posts.map(({ path, title }) => (
        <p key={path}>
          <Link href={path}>{title}</Link>
        </p>
      ))}
    </article>
  );
}
