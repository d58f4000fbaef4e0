/** A connection that the visitor asked for, which the tab takes up again after a page load. */
export interface Remembered {
  port: number;
  viewerKey?: string;
}

/** The widget's trigger looks for this key too. */
const KEY = "webmcpBridge";

export const isPort = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1024 && Number(value) <= 65_535;

export function recall(): Remembered | undefined {
  try {
    const { port, viewerKey } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return isPort(port) ? { port, viewerKey } : undefined;
  } catch {
    return undefined;
  }
}

export function remember(connection: Remembered | undefined): void {
  try {
    if (connection) sessionStorage.setItem(KEY, JSON.stringify(connection));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is blocked, a connection lasts until the next page load.
  }
}
