import type { Offer, Rule } from "./advertised";
import type { JsonSchema } from "./schema/types";
import type { Direct } from "./settings/contentstack"; // part:contentstack
import type { Site } from "./site";
import type { Annotations, Availability } from "./tool";
import type { Words } from "./words";

/** A tool as a page, or any other caller, learns of it. */
export interface ToolEntry extends Omit<Offer, "access">, Pick<Availability, "invalidates"> {
  title?: string;
  description: string;
  inputSchema: JsonSchema;
  annotations: Annotations;
  /** A context's data, from which the page answers. */
  data?: unknown;
}

/** All that `<WebMcpProvider>` needs. It is public and the same for every visitor, so pages stay static. */
export interface Manifest
  extends Pick<Site, "enabled" | "prefix" | "locale" | "debug" | "originTrialToken" | "consent"> {
  apiBasePath: string;
  /** The server's tools for an anonymous visitor. */
  tools: ToolEntry[];
  /** The built-in tools that exist only in the browser. */
  pageTools: ToolEntry[];
  rules: Rule[];
  /** How the bridge's trigger shows; absent when the bridge is off. */
  widget?: Site["bridge"]["widget"]["visibility"];
  /** The trigger's label, and whatever the settings reword. */
  words: Partial<Words>;
  direct?: Direct; // part:contentstack
}

/** The answer to `POST <apiBasePath>`. */
export interface Grant {
  nonce: string;
  /** Milliseconds since the epoch. */
  expiresAt: number;
  /** This viewer's server tools on this page. */
  tools: ToolEntry[];
  /** The console's switches, when any is off, which the page goes on applying after it navigates. */
  switches?: Rule;
  /** Each call's answer repeats it as X-WebMcp-Switches. When that differs, the page asks again. */
  switchesTag?: string;
}
