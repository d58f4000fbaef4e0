import Link from "next/link";
import type { ReactNode } from "react";
import { Sheet } from "@/components/site/sheet";

export default function NotFound(): ReactNode {
  return (
    <Sheet title="Page not found" lead="It may have moved, or the address may have a typo in it.">
      <div className="row">
        <Link href="/" prefetch={false} className="button">
          Go to the home page
        </Link>
      </div>
    </Sheet>
  );
}
