import Link from "next/link";
import type { ReactNode } from "react";
import { hrefOf } from "@/lib/webmcp/content/page";
import type { Page, PageSummary } from "@/lib/webmcp/server";
import { Markdown } from "./markdown";

/** A whole page: its title, its text, and links to the pages right below it. */
export function Article({ page, below = [] }: { page: Page; below?: PageSummary[] }): ReactNode {
  return (
    <article className="prose" lang={page.locale}>
      <header>
        <h1>{page.title}</h1>
        {page.description && <p>{page.description}</p>}
        {page.date && (
          <time dateTime={page.date}>
            {new Date(page.date).toLocaleDateString(page.locale, { dateStyle: "long", timeZone: "UTC" })}
          </time>
        )}
      </header>
      <Markdown page={page} />
      {below.length > 0 && (
        <nav className="subpages" aria-label={page.title}>
          <ul>
            {below.map(({ path, title, description }) => (
              <li key={path}>
                <Link href={hrefOf(path)} prefetch={false}>
                  {title}
                </Link>
                {description && <p>{description}</p>}
              </li>
            ))}
          </ul>
        </nav>
      )}
    </article>
  );
}
