"use client";

import type { ComponentProps, ReactNode } from "react";
import { useCookie } from "@/components/site/use-cookie";
import { WebMcpProvider as Provider } from "@/components/webmcp";
import { HINT_COOKIE } from "@/lib/auth/cookies";

/** The provider, told of each sign-in and sign-out. An anonymous visitor has no hint, so makes no request. */
export function WebMcpProvider(props: Omit<ComponentProps<typeof Provider>, "viewerKey">): ReactNode {
  return <Provider {...props} viewerKey={useCookie(HINT_COOKIE) ?? undefined} />;
}
