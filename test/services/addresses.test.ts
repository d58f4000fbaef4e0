// Not in `npm test`, since only Linux has 127.0.0.2 without being set up for it.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { enterFreshMinute, tool } from "@/test/support/gate";
import { listen, startRemote } from "@/test/support/remote";
import { RPC_HEADERS, toolCall } from "@/test/support/rpc";

test("with no trusted proxy a client is its socket's address, whatever its headers say", async () => {
  enterFreshMinute();
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const config = { trustedProxies: 0, rateLimit: { perClient: 1 } };
  await startRemote({ config, tools: { "ping.ts": tool("ping") } });
  (await import("@/lib/webmcp/server/start")).startWebMcp();
  const { POST } = await import("@/app/mcp/route");
  const origin = await listen(POST);

  async function outcomeFrom(localAddress, claimed) {
    const headers = {
      ...RPC_HEADERS,
      ...(claimed && { "x-forwarded-for": claimed, "x-webmcp-socket": claimed }),
    };
    const sending = request(`${origin}/mcp`, { method: "POST", headers, localAddress, agent: false });
    const [response] = await once(sending.end(JSON.stringify(toolCall("ping"))), "response");
    return (await json(response)).result.structuredContent.error?.code ?? "ran";
  }
  expect(await outcomeFrom("127.0.0.1")).toBe("ran");
  expect(await outcomeFrom("127.0.0.1", "127.0.0.3")).toBe("rate_limited");
  expect(await outcomeFrom("127.0.0.2", "127.0.0.1")).toBe("ran");
  expect(await outcomeFrom("127.0.0.2")).toBe("rate_limited");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("set trustedProxies")]]);
});
