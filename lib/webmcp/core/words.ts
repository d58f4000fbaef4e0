/** What the confirmation dialog and the bridge's widget say. `words` in the settings replaces any of it. */
export const defaultWords = {
  confirmTitle: "Please confirm",
  confirmAccept: "Confirm",
  confirmDecline: "Decline",
  widgetTrigger: "Connect an agent",
};

export type Words = typeof defaultWords;
