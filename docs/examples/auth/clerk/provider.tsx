"use client";

import { useAuth } from "@clerk/nextjs";
import type { ComponentProps, ReactNode } from "react";
import { WebMcpProvider as Provider } from "@/components/webmcp";

export function WebMcpProvider(props: ComponentProps<typeof Provider>): ReactNode {
  return <Provider {...props} viewerKey={useAuth().sessionId} />;
}
