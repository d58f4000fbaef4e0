import { startSite } from "@/test/support/site";
import { expect, test } from "./support/lab";

test("the doctor finds the moved API and the site's prefix in a real page", async ({ site }) => {
  const report = site.run("doctor", `${site.url}/klaro`);
  expect(report).toMatch(/^ok +Discovery .*\/klaro\.$/m);
  expect(report).toMatch(/^ok +Nonce and call +get-site-info answered/m);
  expect(report).toMatch(/^ok +MCP /m);
});

test("a server that sees forwarded requests while trustedProxies is 0 says so once", async ({ site }) => {
  const fresh = await startSite(site.folder);
  const ask = async (headers) => (await fetch(`${fresh.url}/klaro/llms.txt`, { headers })).text();
  const warnings = () => fresh.output().match(/ignored while trustedProxies is 0/g) ?? [];
  try {
    await ask({});
    expect(warnings()).toHaveLength(0);
    for (const address of ["203.0.113.1", "203.0.113.2", "203.0.113.3"])
      await ask({ "x-forwarded-for": address });
    await expect.poll(warnings).not.toHaveLength(0);
  } finally {
    await fresh.stop();
  }
  expect(warnings()).toHaveLength(1);
});
