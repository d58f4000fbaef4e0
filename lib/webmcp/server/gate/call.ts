import type { ToolContext, ToolDefinition } from "../../core/tool";
import type { Viewer } from "../../core/viewer";
import type { Caller } from "../caller";

export type Channel = "page" | "bridge" | "mcp" | "form";

/** A call as a channel hands it to the gate. What costs something is a function, asked once the limit is passed. */
export interface Call {
  channel: Channel;
  /** The name that the caller asked for, which may be any text. */
  name: string;
  /** On the `form` channel, the definition behind the Server Action. */
  form?: ToolDefinition;
  /** Its signal cancels the call. */
  request: Request;
  caller: Caller;
  page: string | null;
  visitorId: string;
  viewer(): Promise<Viewer | null>;
  /** May throw a `Refusal`. */
  input(): unknown;
  consent?: string | null;
  confirmToken?: string | null;
  idempotencyKey?: string | null;
}

/** A call that has passed every check. */
export interface Plan {
  call: Call;
  tool: ToolDefinition;
  /** The input as it was sent, and as the schema read it. */
  sent: unknown;
  input: unknown;
  viewer: Viewer | null;
  settings: ToolContext["settings"];
  timeoutMs: number;
}
