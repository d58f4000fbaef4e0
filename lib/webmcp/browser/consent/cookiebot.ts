import type { ConsentAdapter } from "../consent";

const cookiebot: ConsentAdapter = {
  // Cookiebot's name for functional is preferences.
  isGranted: (category) =>
    Object(window).Cookiebot?.consent?.[category === "functional" ? "preferences" : category] === true,
  subscribe(onChange, signal) {
    for (const event of ["ConsentReady", "Accept", "Decline"]) {
      addEventListener(`CookiebotOn${event}`, onChange, { signal });
    }
  },
};

export default cookiebot;
