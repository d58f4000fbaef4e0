"use client";

import { useSession } from "next-auth/react";
import type { ComponentProps, ReactNode } from "react";
import { WebMcpProvider as Provider } from "@/components/webmcp";

export function WebMcpProvider(props: ComponentProps<typeof Provider>): ReactNode {
  const user = useSession().data?.user;
  return <Provider {...props} viewerKey={user && JSON.stringify(user)} />;
}
