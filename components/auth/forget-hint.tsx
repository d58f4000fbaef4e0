"use client";

import { useEffect } from "react";
import { useCookie, writeCookie } from "@/components/site/use-cookie";
import { HINT_COOKIE } from "@/lib/auth/cookies";

/** Deletes the hint of a session that has ended, but not that of a later sign-in. */
export function ForgetHint({ ended }: { ended: string }): null {
  const hint = useCookie(HINT_COOKIE);
  useEffect(() => {
    if (hint === ended) writeCookie(HINT_COOKIE, "", 0);
  }, [hint, ended]);
  return null;
}
