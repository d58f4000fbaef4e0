import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LogView } from "@/components/console/log/view";
import { Shell } from "@/components/console/shell";
import { requireAdmin } from "@/lib/webmcp/server/console/page";

export const metadata: Metadata = { title: { absolute: "Log · WebMCP console" }, robots: { index: false } };

export default async function LogPage(): Promise<ReactNode> {
  return (
    <Shell {...(await requireAdmin())} view="Log">
      <LogView />
    </Shell>
  );
}
