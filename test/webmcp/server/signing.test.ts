import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { readToken, signToken } from "@/lib/webmcp/server/signing";

const later = Date.now() + 3_600_000;
const text = fc.string({ unit: "grapheme" });

test("a token gives back its claim, for its own purpose and binding alone", () => {
  fc.assert(
    fc.property(text, text, (claim, boundTo) => {
      const token = signToken("nonce", claim, later, boundTo);
      expect(readToken("nonce", token, boundTo)).toBe(claim);
      expect(readToken("confirm", token, boundTo)).toBeUndefined();
      expect(readToken("nonce", token, `${boundTo}x`)).toBeUndefined();
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("no edit of a token is accepted", () => {
  const token = signToken("nonce", "default/about", later, "visitor");
  fc.assert(
    fc.property(
      fc.nat(token.length),
      fc.nat(3),
      fc.oneof(fc.string({ maxLength: 2 }), text),
      (at, cut, insert) => {
        const edited = token.slice(0, at) + insert + token.slice(at + cut);
        fc.pre(edited !== token);
        expect(readToken("nonce", edited, "visitor")).toBeUndefined();
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});

test("what a preview signs, production does not accept", async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const token = signToken("nonce", "claim", later, "visitor");
  vi.stubEnv("VERCEL_ENV", "preview");
  vi.resetModules();
  expect((await import("@/lib/webmcp/server/signing")).readToken("nonce", token, "visitor")).toBeUndefined();
});
