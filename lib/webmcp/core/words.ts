/** What the confirmation dialog and the bridge's widget say. `words` in the settings replaces any of it. */
export const defaultWords = {
  confirmTitle: "Please confirm",
  confirmAccept: "Confirm",
  confirmDecline: "Decline",
  widgetTrigger: "Connect an agent",
  widgetTriggerConnected: "Agent connected",
  widgetTriggerEnded: "Agent not connected",
  widgetTitle: "Connect a desktop agent",
  widgetIntro:
    "An agent on this computer can use this site through this tab, as you. While it is connected, so can other programs that reach the relay.",
  widgetClose: "Close",
  widgetSetup: "Add this MCP server to your agent, then connect:",
  widgetCopy: "Copy",
  widgetCopyJson: "Copy as JSON",
  widgetCopied: "Copied",
  widgetCopyFailed: "Copy the selected text.",
  widgetPort: "Port",
  widgetConnect: "Connect",
  widgetDisconnect: "Disconnect",
  widgetIdle: "Not connected.",
  widgetConnecting: "Connecting. If your browser asks for access to this device, allow it.",
  widgetConnected: "Connected. Keep this tab in view to confirm what the agent does.",
  widgetMissing: "No relay answered on this port. Start your agent, then connect again.",
  widgetBlocked:
    "The browser blocked the connection. Allow this site to reach apps on this device, or try another browser.",
  widgetRejected:
    "The relay on this port is set up for another site. Choose another port, and add the line above to your agent.",
  widgetLost: "The relay went away. Start your agent, then connect again.",
  widgetSignedOut: "Disconnected, because you signed out.",
  widgetCalls: "Recent calls",
  widgetNoCalls: "None yet.",
  widgetCallRunning: "Running",
  widgetCallDone: "Done",
  widgetCallDeclined: "Declined",
  widgetCallFailed: "Failed",
};

export type Words = typeof defaultWords;
