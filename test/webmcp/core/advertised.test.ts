import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "@/lib/webmcp/core/advertised";
import { resolveSettings } from "@/lib/webmcp/core/settings/resolve";

const cart = { name: "cart-add", provider: "shop" };
const off = { enabled: false };

function ask(config, tool, { site = 0, page = "/", viewer } = {}) {
  const { rules, prefix } = resolveSettings(config).sites[site];
  return decide(tool, { rules, prefix, page, viewer });
}

test("a tool goes off by its name or its provider key, and says which setting decided", () => {
  expect(ask({}, cart).withheld).toBeUndefined();
  expect(ask({ tools: { "cart-add": off } }, cart).withheld).toBe("tools");
  expect(ask({ tools: { shop: off, "cart-add": { enabled: true } } }, cart).withheld).toBe("tools");
  expect(ask({ tools: { form: off } }, { name: "form-contact", provider: "support" }).withheld).toBe("tools");
});

test("a page rule covers its page and all below it, and no mere neighbour", () => {
  const config = { pages: { "/checkout/": { tools: { shop: off } } } };
  const isOff = (page) => Boolean(ask(config, cart, { page }).withheld);
  expect(["/checkout", "/checkout/pay", "/checkouts", "/", null].map(isOff)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("page paths hold on a site with a prefix, written with it or without", () => {
  const config = {
    pages: { "/a": { tools: { shop: off } } },
    sites: { de: { url: "/de", pages: { "/de/b": { tools: { shop: off } } } } },
  };
  const isOff = (page) => Boolean(ask(config, cart, { site: 1, page }).withheld);
  expect(["/de/a", "/de/b", "/de/c", "/de"].map(isOff)).toEqual([true, true, false, false]);
});

test("narrower settings override wider ones, and all override the definition", () => {
  const config = {
    tools: { shop: { consent: { required: true, category: "marketing" }, max: 1 } },
    pages: {
      "/a/b": { tools: { shop: { max: 4 } } },
      "/a": { tools: { shop: { consent: { required: false }, max: 3 } } },
    },
    sites: { de: { url: "https://example.de", tools: { "cart-add": { max: 2 } } } },
  };
  const tool = { ...cart, consent: "functional" };
  expect(ask(config, tool)).toMatchObject({ consent: "marketing", settings: { max: 1 } });
  expect(ask(config, tool, { site: 1 }).settings.max).toBe(2);
  expect(ask(config, tool, { site: 1, page: "/a" })).toMatchObject({
    consent: undefined,
    settings: { max: 3 },
  });
  expect(ask(config, tool, { page: "/a/b" }).settings.max).toBe(4);
});

test("whatever the layers say, a tool is on only if none of them turns it off and the viewer has access", () => {
  const toggles = fc.dictionary(
    fc.constantFrom("shop", "cart-add", "other"),
    fc.record({ enabled: fc.boolean() }),
  );
  const groups = fc.subarray(["members", "admin", "staff"]);
  const world = fc.record({
    top: toggles,
    site: toggles,
    page: toggles,
    onPage: fc.boolean(),
    access: fc.oneof(fc.constant(undefined), fc.constant("signed-in"), groups),
    viewer: fc.option(fc.record({ id: fc.constant("v"), groups })),
  });
  fc.assert(
    fc.property(world, ({ top, site, page, onPage, access, viewer }) => {
      const config = {
        tools: top,
        pages: { "/p": { tools: page } },
        sites: { de: { url: "/de", tools: site } },
      };
      const isOff = [top, site, onPage ? page : {}].some((layer) =>
        [layer.shop, layer["cart-add"]].some((one) => one?.enabled === false),
      );
      const shares =
        Array.isArray(access) && access.filter((group) => viewer?.groups.includes(group)).length > 0;
      const mayUse = access === undefined || (access === "signed-in" && viewer !== null) || shares;
      const { withheld } = ask(
        config,
        { ...cart, access },
        { site: 1, page: onPage ? "/de/p/q" : "/de/q", viewer },
      );
      expect(withheld === undefined).toBe(!isOff && mayUse);
    }),
    { seed: 1, numRuns: 400 },
  );
});
