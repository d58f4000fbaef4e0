/** What a client of 2025 sends with each message to /mcp. */
export const RPC_HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};

export const rpcMessage = (method: string, params?: object, id: unknown = 1) => ({
  jsonrpc: "2.0",
  id,
  method,
  params,
});

export const toolCall = (name: string, input?: unknown, id?: unknown) =>
  rpcMessage("tools/call", { name, arguments: input }, id);
