import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Shell } from "@/components/console/shell";
import { ToolsView } from "@/components/console/tools/view";
import { requireAdmin } from "@/lib/webmcp/server/console/page";

export const metadata: Metadata = { title: { absolute: "Tools · WebMCP console" }, robots: { index: false } };

export default async function ToolsPage(): Promise<ReactNode> {
  return (
    <Shell {...(await requireAdmin())} view="Tools">
      <ToolsView />
    </Shell>
  );
}
