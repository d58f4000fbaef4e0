import { expect, test } from "vitest";
import bookTable from "@/docs/examples/book-table";
import feedback from "@/docs/examples/feedback-form";
import openingHours from "@/docs/examples/opening-hours";
import config from "@/docs/examples/settings";
import shipping from "@/docs/examples/shipping";
import { startApp } from "./support/app";
import { tool } from "./support/gate";

// The example of docs/testing.md is a test itself, on the default settings and the real tools.
await startApp();
await import("@/docs/examples/tool-test");

const builtIn = [tool("search", { settings: { maxResults: 20 } }), tool("navigation")];
const tools = { "docs.ts": [bookTable, feedback, openingHours, shipping, ...builtIn] };
const app = await startApp({ config, tools });

async function confirmed(client, name, input, headers) {
  const { summary, token } = (await client.call(name, input, { headers })).body.error;
  return [
    summary,
    (await client.call(name, input, { headers: { ...headers, "x-webmcp-confirm": token } })).body,
  ];
}

test("the tool and the context of docs/tools.md", async () => {
  expect((await app.client().call("opening-hours", { day: "sat" })).body).toEqual({ opens: 9, closes: 17 });
  expect((await app.client().call("opening-hours", { day: "sun" })).body.error.message).toBe(
    "Closed on Sundays.",
  );
  expect((await app.client({ host: "example.co.uk" }).call("get-shipping")).body.currency).toBe("GBP");
});

test("the write and the form of docs/writes.md", async () => {
  const client = app.client({ viewer: { id: "7", groups: [] } });
  expect(await confirmed(client, "book-table", { day: "2030-06-01" })).toEqual([
    "Book a table for 2 on 2030-06-01",
    { day: "2030-06-01", guests: 2, bookedBy: "7" },
  ]);
  expect(
    await confirmed(client, "form-feedback", { message: "Good" }, { "x-webmcp-consent": "functional" }),
  ).toEqual(["Send feedback\n\nmessage: Good", { characters: 4 }]);
});

test("the settings of docs/settings.md", async () => {
  expect((await app.client({ page: "/de/checkout" }).call("navigation")).status).toBe(404);
  expect((await app.client({ host: "example.co.uk" }).call("search")).status).toBe(404);
  expect((await app.client().call("search")).status).toBe(200);
});
