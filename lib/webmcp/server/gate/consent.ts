import type { Call } from "./call";
import { Refusal, refused } from "./outcome";

/** The header is the page's assertion that the visitor consented. It is no proof. */
export function requireConsent(call: Call, category: string | undefined): void {
  if (category && !call.consent?.split(",").some((granted) => granted.trim() === category)) {
    throw new Refusal(refused("consent_required", { category }));
  }
}
