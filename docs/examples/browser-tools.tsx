"use client";

import { type ReactNode, useState } from "react";
import { useToolMutation, useToolQuery, useWebMcpTool, WebMcpContext } from "@/components/webmcp";
import type bookTable from "./book-table";
import type openingHours from "./opening-hours";

export function Zoom(): ReactNode {
  const [level, setLevel] = useState(1);
  useWebMcpTool<{ level: number }>({
    name: "set-zoom",
    description: "Zooms the map.",
    inputSchema: { type: "object", properties: { level: { type: "integer" } }, required: ["level"] },
    execute: (input) => {
      setLevel(input.level);
      return { from: level, to: input.level };
    },
  });
  return <WebMcpContext name="map" description="Gives the map's zoom level." data={{ level }} />;
}

export function Booking(): ReactNode {
  const hours = useToolQuery<typeof openingHours>("opening-hours", { day: "sat" });
  const booking = useToolMutation<typeof bookTable>("book-table");
  return (
    <button type="button" onClick={() => booking.mutate({ day: "2030-06-01" })}>
      Book a Saturday table, from {hours.data?.opens} o'clock
    </button>
  );
}

export async function offerPrinting(signal: AbortSignal): Promise<void> {
  const print = { name: "print", description: "Opens the print dialog.", execute: () => window.print() };
  await window.webmcp?.registerCustomTools([print], { signal });
}
