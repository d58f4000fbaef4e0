import type { ConsentAdapter } from "../consent";

declare const window: { Cookiebot?: { consent?: Record<string, unknown> } };

const cookiebot: ConsentAdapter = {
  // Cookiebot's name for functional is preferences.
  isGranted: (category) =>
    window.Cookiebot?.consent?.[category === "functional" ? "preferences" : category] === true,
  subscribe(onChange, signal) {
    for (const event of ["ConsentReady", "Accept", "Decline"]) {
      addEventListener(`CookiebotOn${event}`, onChange, { signal });
    }
  },
};

export default cookiebot;
