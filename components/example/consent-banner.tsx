"use client";

import { type ReactNode, useEffect, useState } from "react";
import shell from "@/components/site/shell.module.css";
import { useCookie, writeCookie } from "@/components/site/use-cookie";
import styles from "./overlays.module.css";

const COOKIE = "consent_marketing";
const HALF_A_YEAR = 182 * 24 * 60 * 60;

/** Native consent: asks once, tells the provider, and leaves a button to choose again. */
export function ConsentBanner(): ReactNode {
  const choice = useCookie(COOKIE);
  const [isReopened, setReopened] = useState(false);

  useEffect(() => {
    if (!choice) return;
    const tell = (marketing: boolean): void => {
      window.__webmcp_consent = { ...window.__webmcp_consent, marketing };
      window.dispatchEvent(new Event("webmcp:consent-changed"));
    };
    tell(choice === "yes");
    return () => tell(false);
  }, [choice]);

  function choose(answer: "yes" | "no"): void {
    writeCookie(COOKIE, answer, HALF_A_YEAR);
    setReopened(false);
  }

  return (
    <>
      <button type="button" className={shell.link} onClick={() => setReopened(true)}>
        Privacy choices
      </button>
      {(choice === null || isReopened) && (
        <section aria-label="Privacy choices" className={styles.banner} data-webmcp-ignore>
          <p>
            <strong>Allow marketing?</strong> It lets your AI agent offer you our newsletter. We don't track
            you either way.
          </p>
          <div className="row">
            <button type="button" className="button quiet" onClick={() => choose("no")}>
              No, thanks
            </button>
            <button type="button" className="button quiet" onClick={() => choose("yes")}>
              Allow
            </button>
          </div>
        </section>
      )}
    </>
  );
}
