import type { ReactNode } from "react";
import type { Page, PageSummary } from "@/lib/webmcp/server";
import { Markdown } from "./markdown";
import { PageLinks } from "./page-links";

/** A whole page: its title, its text, and links to the pages right below it. */
export function Article({ page, below = [] }: { page: Page; below?: PageSummary[] }): ReactNode {
  return (
    <article className="prose" lang={page.locale}>
      <header>
        <h1>{page.title}</h1>
        {page.description && <p className="lead">{page.description}</p>}
        {page.date && (
          <time className="note" dateTime={page.date}>
            {new Date(page.date).toLocaleDateString(page.locale, { dateStyle: "long", timeZone: "UTC" })}
          </time>
        )}
      </header>
      <Markdown page={page} />
      <PageLinks label={page.title} pages={below} />
    </article>
  );
}
