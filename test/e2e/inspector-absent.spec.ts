import { join } from "node:path";
import { filesWith } from "@/test/support/site";
import { expect, test } from "./support/lab";

test("a production build has no script, style or Server Function of the inspector", async ({ site }) => {
  const output = [join(site.folder, ".next/static"), join(site.folder, ".next/server")];
  // Code that loads on demand is found, and so would the inspector's be.
  expect(filesWith("Connect a desktop agent", output[0])).not.toEqual([]);
  for (const text of [
    "Inspect tools",
    "--inspector-shade:",
    "ask-server",
    "askServer",
    "The inspector runs only",
  ]) {
    expect(filesWith(text, "components/webmcp/inspector", "lib/webmcp/server"), text).not.toEqual([]);
    expect(filesWith(text, ...output), text).toEqual([]);
  }
});
