"use client";

import type { ReactNode } from "react";
import { Sheet } from "@/components/site/sheet";

interface Props {
  error: Error & { digest?: string };
  retry: () => void;
}

export default function ErrorPage({ error, retry }: Props): ReactNode {
  return (
    <Sheet title="Something went wrong" lead="The fault is on our side, and it may be over in a moment.">
      <div className="row">
        <button type="button" className="button" onClick={retry}>
          Try again
        </button>
      </div>
      {error.digest && <p className="note">If you report it, mention the reference {error.digest}.</p>}
    </Sheet>
  );
}
