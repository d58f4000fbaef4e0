/** Chrome's permission to reach this computer from a site, under its present name and its first. */
const PERMISSIONS = ["loopback-network", "local-network-access"];
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The DOM's types know neither name. */
declare const navigator: { permissions: { query(permission: { name: string }): Promise<PermissionStatus> } };

/** A socket never says why it failed, so this asks whether the site may reach this computer at all. */
export async function isLoopbackDenied(): Promise<boolean> {
  if (LOOPBACK.includes(location.hostname)) return false;
  for (const name of PERMISSIONS) {
    try {
      return (await navigator.permissions.query({ name })).state === "denied";
    } catch {
      // This browser has no permission of that name.
    }
  }
  return false;
}
