import { z } from "zod";
import { ok, skip, type Verdict } from "../finding";
import type { Answer, Probe } from "../probe";
import { counted, harmlessTool, toolShape } from "../tools";
import { failureShape, unexpected } from "../unexpected";
import { NOTHING_TO_CALL } from "./call";
import type { ToolList } from "./discovery";

const VERSION = "2025-11-25";
const FIX = "Deploy app/mcp, set mcp.enabled, and let the proxy pass on the path and its headers.";
/** The gate's own failures. Any other code is the tool's, which then ran. */
const GATE_FAILURE = /^(unavailable|internal_error|rate_limited|timeout|invalid_input)$/;
const replyShape = z.object({ result: z.unknown(), error: z.looseObject({}) }).partial();

/** Connects, lists the tools and calls a read-only one. */
export async function checkMcp(probe: Probe, prefix: string, list: ToolList | undefined): Promise<Verdict> {
  if (list && !list.mcp) return skip("mcp.enabled is off.");

  async function ask<Shape extends z.ZodType>(
    method: string,
    params: object,
    shape: Shape,
  ): Promise<[z.output<Shape>, Answer]> {
    const answer = await probe(`${prefix}/mcp`, {
      body: { jsonrpc: "2.0", id: 1, method, params },
      headers: { accept: "application/json, text/event-stream", "mcp-protocol-version": VERSION },
    });
    const { result, error } = replyShape.safeParse(answer.json).data ?? {};
    const parsed = shape.safeParse(result);
    if (!parsed.success) throw unexpected(answer, FIX, error?.data);
    return [parsed.data, answer];
  }

  const clientInfo = { name: "webmcp-doctor", version: "1.0.0" };
  const hello = { protocolVersion: VERSION, capabilities: {}, clientInfo };
  await ask("initialize", hello, z.object({ protocolVersion: z.string() }));
  const [{ tools }] = await ask("tools/list", {}, z.object({ tools: z.array(toolShape) }));
  const tool = harmlessTool(tools);
  if (!tool) return NOTHING_TO_CALL;

  const resultShape = z.looseObject({ content: z.array(z.unknown()) });
  const [{ isError, structuredContent }, answer] = await ask("tools/call", { name: tool.name }, resultShape);
  if (isError && GATE_FAILURE.test(failureShape.safeParse(structuredContent).data?.error.code ?? "")) {
    throw unexpected(answer, FIX, structuredContent);
  }
  return ok(`It offers ${counted(tools)}, and ${tool.name} answered.`);
}
