import { expect, test } from "vitest";
import { callTool } from "@/lib/webmcp/testing/vitest";
import siteInfo from "@/lib/webmcp/tools/site-info";

test("a member learns the site's language", async () => {
  const viewer = { id: "1", groups: ["members"] };
  expect(await callTool(siteInfo, {}, { viewer })).toMatchObject({ locale: "en" });
});
