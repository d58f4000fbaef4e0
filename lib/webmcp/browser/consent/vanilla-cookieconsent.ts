import type { ConsentAdapter } from "../consent";

declare const window: { CookieConsent?: { acceptedCategory(category: string): boolean } };

/** Reads `window.CookieConsent`, which the script sets. If you import the package, set it yourself. */
const cookieConsent: ConsentAdapter = {
  isGranted: (category) => window.CookieConsent?.acceptedCategory(category) === true,
  subscribe(onChange, signal) {
    addEventListener("cc:onConsent", onChange, { signal });
    addEventListener("cc:onChange", onChange, { signal });
  },
};

export default cookieConsent;
