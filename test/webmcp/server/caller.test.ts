import fc from "fast-check";
import { expect, test } from "vitest";
import { startApp } from "@/test/support/app";

const FORWARDED = ["x-forwarded-for", "x-forwarded-host", "x-forwarded-proto"];
const piece = fc.constantFrom(
  ..."a1.:-_[]/@,; %\\\xff",
  "https",
  "example.de",
  "::1",
  "99999",
  "203.0.113.9",
);
const junk = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
const forged = fc.record(Object.fromEntries(FORWARDED.map((name) => [name, junk])));
const runs = { seed: 7, numRuns: 1000 };

async function callerBehind(trustedProxies) {
  await startApp({ config: { trustedProxies, sites: { de: { url: "https://example.de" } } } });
  const { callerOf } = await import("@/lib/webmcp/server/caller");
  return (headers) => {
    const { site, host, origin, clientHash } = callerOf({ headers: new Headers(headers) }, "/");
    return { site: site.key, url: site.url, host, origin, clientHash };
  };
}

test("with no trusted proxy, no forwarded header changes anything", async () => {
  const callerOf = await callerBehind(0);
  const plain = callerOf({ host: "shop.example" });
  expect(plain).toMatchObject({ site: "default", origin: "http://shop.example" });
  fc.assert(
    fc.property(
      forged,
      (headers) => void expect(callerOf({ ...headers, host: "shop.example" })).toEqual(plain),
    ),
    runs,
  );
});

test.each([1, 2])(
  "behind %i proxies, what the outermost wrote counts, and nothing before it",
  async (hops) => {
    const callerOf = await callerBehind(hops);
    const through = (address, before = {}) => {
      const written = [address, "example.de", "https"];
      const entries = FORWARDED.map((name, at) => [
        name,
        [before[name] ?? [], written[at], Array(hops - 1).fill("inner")].flat().join(", "),
      ]);
      return callerOf([...entries, ["host", "internal:3000"]]);
    };
    const honest = through("203.0.113.7");
    expect(honest).toMatchObject({ site: "de", origin: "https://example.de" });
    expect(through("203.0.113.8").clientHash).not.toBe(honest.clientHash);
    fc.assert(
      fc.property(forged, (before) => void expect(through("203.0.113.7", before)).toEqual(honest)),
      runs,
    );
  },
);

test("any host gives an address that parses, with no user, path or query", async () => {
  const callerOf = await callerBehind(1);
  const withPort = fc.tuple(junk, fc.nat(99_999)).map((parts) => parts.join(":"));
  const hosts = fc.oneof(
    junk,
    withPort,
    junk.map((text) => `[${text}]`),
  );
  fc.assert(
    fc.property(fc.constantFrom("host", "x-forwarded-host"), hosts, (name, host) => {
      const { origin, url } = callerOf({ [name]: host });
      for (const address of [origin, url]) expect(new URL(address).href).toBe(`${new URL(address).origin}/`);
    }),
    runs,
  );
});
