import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/**
 * The client that an address stands for: an IPv4 address, or an IPv6 /64, which is what one home gets.
 * All that is no address counts as one client, so that garbage earns no fresh allowance.
 */
export function clientAt(address = ""): string {
  // Some proxies append the port, and a dual-stack socket puts ::ffff: before an IPv4 address.
  const bare = address
    .trim()
    .replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3")
    .replace(/%.*|^::ffff:(?=\d+\.)/g, "");
  const version = isIP(bare);
  if (version === 4) return bare;
  if (version === 0 || !ipaddr.isValid(bare)) return "unknown";
  const parsed = ipaddr.process(bare);
  return parsed instanceof ipaddr.IPv6
    ? `${parsed.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : parsed.toString();
}
