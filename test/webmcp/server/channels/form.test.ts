import { ResponseCookies } from "next/dist/compiled/@edge-runtime/cookies";
import { beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { defineForm, toolError } from "@/lib/webmcp";
import { randomAddress, startApp } from "@/test/support/app";
import { auditRows, enterFreshMinute, statuses, times } from "@/test/support/gate";

const browser = vi.hoisted(() => ({ headers: new Headers(), cookies: undefined }));
vi.mock("next/headers", () => ({
  headers: async () => browser.headers,
  cookies: async () => browser.cookies,
}));

const booking = defineForm({
  name: "booking",
  title: "Book a tasting",
  description: "Books a tasting.",
  consent: "marketing",
  input: z.object({
    name: z.string().min(1, "Tell us your name."),
    guests: z.int().min(1, "At least one."),
    budget: z.number().optional(),
    email: z.email("That is no address.").optional(),
    news: z.boolean().default(true),
    roasts: z.array(z.enum(["light", "dark"])),
    note: z.string().default("none"),
    address: z.object({ city: z.string() }).optional(),
  }),
  humanFields: z.object({ website: z.string().max(0, "Leave this empty.").optional() }),
  submit: (input, { visitorId }) => (input.guests > 8 ? toolError("We seat eight.") : { input, visitorId }),
});

async function start(config, form = booking) {
  const app = await startApp({ config, tools: { "booking.ts": form } });
  const action = (await import("@/lib/webmcp/server/channels/form")).formAction(form);
  function submit(query) {
    const data = new FormData();
    for (const [name, value] of new URLSearchParams(query)) data.append(name, value);
    return action(null, data);
  }
  return { app, submit };
}

beforeEach(() => {
  enterFreshMinute();
  browser.headers = new Headers({ host: "localhost", "x-forwarded-for": randomAddress() });
  browser.cookies = new ResponseCookies(new Headers());
});

test("checkboxes, numbers and empty fields are read as an agent would have sent them", async () => {
  const { submit } = await start();
  const sparse = await submit("name=Ada&guests=2&budget=&email=&note=&address.city=&website=&$ACTION_ID=1");
  expect(sparse.result.input).toEqual({ name: "Ada", guests: 2, news: false, roasts: [], note: "none" });
  const full = await submit(
    "name=007&guests=+3+&budget=0&news=on&roasts=light&roasts=dark&note=a%0D%0Ab&address.city=Ghent",
  );
  expect(full.result.input).toEqual({
    name: "007",
    guests: 3,
    budget: 0,
    news: true,
    roasts: ["light", "dark"],
    note: "a\nb",
    address: { city: "Ghent" },
  });
  expect(full.result.visitorId).toBe(sparse.result.visitorId);
  expect((await auditRows("form-booking")).at(-1)).toMatchObject({ channel: "form", success: true });
});

test("each wrong field gets its message, and what was typed is kept", async () => {
  const state = await (await start()).submit("name=&guests=&budget=1,5&email=ada&roasts=dark");
  expect(state).toMatchObject({ status: "error", values: { budget: "1,5", email: "ada", roasts: ["dark"] } });
  expect(state.errors).toEqual({
    name: "Tell us your name.",
    guests: "Fill in this field.",
    budget: expect.stringContaining("expected number"),
    email: "That is no address.",
  });
});

test("a toolError is the form's message", async () => {
  expect(await (await start()).submit("name=Ada&guests=9")).toMatchObject({
    message: "We seat eight.",
    values: { name: "Ada" },
  });
});

test("human fields are checked for people, and unknown to agents, who must confirm", async () => {
  const { app, submit } = await start();
  expect((await submit("name=Ada&guests=2&website=spam")).errors).toEqual({ website: "Leave this empty." });
  const client = app.client();
  expect(JSON.stringify((await client.grant()).body)).not.toContain("website");
  const sent = { name: "Ada\nguests: 1", guests: 2, roasts: [] };
  const { body } = await client.call("form-booking", sent, { headers: { "x-webmcp-consent": "marketing" } });
  expect(body.error.summary).toBe(
    "Book a tasting\n\nname: Ada\n    guests: 1\nguests: 2\nnews: true\nroasts: []\nnote: none",
  );
});

test("agent toggles and a spent site allowance do not stop people, but their own limit does", async () => {
  const { app, submit } = await start({
    tools: { form: { enabled: false } },
    rateLimit: { perClient: 2, perSite: 1 },
  });
  const agent = app.client({ address: browser.headers.get("x-forwarded-for") });
  await agent.grant();
  expect(statuses(await times(3, () => agent.call("form-booking")))).toEqual({ 404: 1, 429: 2 });
  expect(statuses(await times(3, () => submit("name=Ada&guests=2")))).toEqual({ success: 2, error: 1 });
  browser.headers.set("x-forwarded-for", randomAddress());
  expect((await (await start({ enabled: false })).submit("name=Ada&guests=2")).status).toBe("success");
});

test("access holds for people too", async () => {
  const { submit } = await start({}, { ...booking, access: ["members"] });
  expect((await submit("name=Ada&guests=2")).code).toBe("tool_not_found");
  browser.headers.set("x-test-viewer", JSON.stringify({ id: "ada", groups: ["members"] }));
  expect((await submit("name=Ada&guests=2")).status).toBe("success");
});
