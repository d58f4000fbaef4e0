import type { Channel } from "@/lib/webmcp/server/gate/call";

export const CHANNELS: Channel[] = ["page", "bridge", "mcp", "form"];

export const colourOf = (channel: string): string => `var(--${channel}-channel, var(--median))`;
