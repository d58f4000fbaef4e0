import type { ReactNode } from "react";
import "../tokens.css";
import "../base.css";

export default function ConsoleLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
