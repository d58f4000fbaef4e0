import Link from "next/link";
import type { ReactNode } from "react";
import { hrefOf } from "@/lib/webmcp/content/page";
import type { PageSummary } from "@/lib/webmcp/server";

interface Props {
  label: string;
  pages: Pick<PageSummary, "path" | "title" | "description">[];
}

export function PageLinks({ label, pages }: Props): ReactNode {
  if (pages.length === 0) return null;
  return (
    <nav className="subpages" aria-label={label}>
      <ul>
        {pages.map(({ path, title, description }) => (
          <li key={path}>
            <Link href={hrefOf(path)} prefetch={false}>
              {title}
            </Link>
            {description && <p>{description}</p>}
          </li>
        ))}
      </ul>
    </nav>
  );
}
