"use client";

import type { ReactNode } from "react";
import { NavLink } from "@/components/site/nav-link";
import { useCookie } from "@/components/site/use-cookie";
import { HINT_COOKIE } from "@/lib/auth/cookies";

export function AccountLink(): ReactNode {
  const isSignedIn = useCookie(HINT_COOKIE);
  return <NavLink href={isSignedIn ? "/account" : "/sign-in"}>{isSignedIn ? "Account" : "Sign in"}</NavLink>;
}
