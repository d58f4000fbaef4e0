import { expect, test, vi } from "vitest";
import { defineContext } from "@/lib/webmcp";
import { startApp } from "@/test/support/app";
import { tool } from "@/test/support/gate";

const headers = vi.hoisted(() => vi.fn(async () => new Headers({ host: "example.de" })));
vi.mock("next/headers", () => ({ headers }));

const tools = {
  "a.ts": [tool("open"), tool("off"), tool("paged", { pages: ["/shop"] })],
  "staff.ts": tool("payroll", { access: ["admin"] }),
  "name.ts": defineContext({ name: "name", description: "The name.", resolve: ({ site }) => site.name }),
};

async function manifestFor(config, options) {
  await startApp({ config, tools });
  headers.mockClear();
  return (await import("@/lib/webmcp/server/manifest")).getManifest(options);
}

test("it holds contexts' data, and no trace of a tool that is off or needs access", async () => {
  const off = { enabled: false };
  const manifest = await manifestFor({
    name: "Shop",
    tools: { off },
    pages: { "/x": { tools: { payroll: off, open: off } } },
  });
  expect(manifest.tools.map(({ name }) => name)).toEqual(["open", "paged", "get-name"]);
  expect(manifest.tools[2].data).toBe("Shop");
  expect(manifest.rules).toEqual([{ source: 'pages["/x"].tools', path: "/x", tools: { open: off } }]);
  expect(JSON.stringify(manifest)).not.toMatch(/payroll|staff/);
  expect(headers).not.toHaveBeenCalled();
});

test("several hosts read the request, unless the site is named", async () => {
  const config = { name: "Shop", sites: { de: { url: "https://example.de", name: "Laden" } } };
  expect((await manifestFor(config)).tools.at(-1).data).toBe("Laden");
  expect((await manifestFor(config, { site: "de" })).tools.at(-1).data).toBe("Laden");
  expect(headers).not.toHaveBeenCalled();
  await expect(manifestFor(config, { site: "dee" })).rejects.toThrow('Did you mean "de"?');
});

test("with enabled: false it offers nothing", async () => {
  const manifest = await manifestFor({ enabled: false, originTrialToken: "token" });
  expect(manifest).toMatchObject({ tools: [], pageTools: [], originTrialToken: "" });
  expect(manifest.widget).toBeUndefined();
});
