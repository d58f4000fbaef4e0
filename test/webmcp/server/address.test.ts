import fc from "fast-check";
import { expect, test } from "vitest";
import { clientAt } from "@/lib/webmcp/server/address";

const runs = { seed: 6, numRuns: 500 };
const port = fc.integer({ min: 1, max: 65_535 });
const hex = (groups) => groups.map((group) => group.toString(16)).join(":");
const half = fc.array(fc.oneof(fc.constant(0), fc.nat(0xffff)), { minLength: 4, maxLength: 4 });

test("an IPv4 address is its own client, however a socket or a proxy writes it", () => {
  fc.assert(
    fc.property(fc.ipV4(), port, (address, port) => {
      const [a, b, c, d] = address.split(".").map(Number);
      const mapped = [`::ffff:${address}`, `::FFFF:${address}`, `::ffff:${hex([a * 256 + b, c * 256 + d])}`];
      for (const form of [
        address,
        ` ${address} `,
        `${address}:${port}`,
        ...mapped,
        `[${mapped[0]}]:${port}`,
      ]) {
        expect(clientAt(form)).toBe(address);
      }
    }),
    runs,
  );
});

test("an IPv6 address is the client of its /64, however it is written", () => {
  // ::/64 holds the IPv4 addresses above.
  const network = half.filter((groups) => groups.some(Boolean));
  fc.assert(
    fc.property(network, half, port, (network, host, port) => {
      const full = hex([...network, ...host]);
      const padded = full.replace(/\w+/g, (group) => group.padStart(4, "0").toUpperCase());
      const bracketed = new URL(`http://[${full}]`).hostname;
      const short = bracketed.slice(1, -1);
      for (const form of [full, padded, short, `${short}%eth0`, bracketed, `${bracketed}:${port}`]) {
        expect(clientAt(form)).toBe(`${hex(network)}::/64`);
      }
    }),
    runs,
  );
});

test("any text is an IPv4 client, an IPv6 /64 or the one unknown client", () => {
  const likeAddress = fc.string({ unit: fc.constantFrom(..."0123af:.[]%"), maxLength: 45 });
  const text = fc.oneof(fc.ipV4Extended(), fc.ipV6(), likeAddress, fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(text, (address) => {
      expect(clientAt(address)).toMatch(/^(unknown|(\d+\.){3}\d+|([\da-f]+:){4}:\/64)$/);
      expect(clientAt(`x${address}`)).toBe("unknown");
    }),
    { ...runs, numRuns: 2000 },
  );
});
