import type { Rule } from "../core/advertised";
import type { Grant, Manifest, ToolEntry } from "../core/manifest";

export interface CallOptions {
  signal?: AbortSignal;
  channel?: "bridge";
  /** A confirmation that is still open when this fires closes as declined. */
  confirmUntil?: AbortSignal;
}

export interface PageTool extends ToolEntry {
  /** Present on the tools that the page itself registered. */
  run?(input: unknown, options: CallOptions): Promise<unknown>;
}

/** What `<WebMcpProvider>` tells the runtime on each render. */
export interface Surroundings {
  manifest: Manifest;
  /** The open page's clean path; "" while the provider is not mounted. */
  page: string;
  viewerKey?: string | null;
  navigate?(href: string): unknown;
}

export interface CallReport {
  tool: PageTool;
  result: unknown;
}

/** One provider's state. Only what every page needs is a method: the rest loads on demand and takes this. */
export interface Runtime extends Surroundings {
  /** The tools that are advertised now. A new array after each change. */
  tools: PageTool[];
  /** Why each other tool is not: a rule's source, "pages" or "consent". */
  withheld: Map<string, string>;
  custom: Map<string, PageTool>;
  /** The server's latest word, and the page that it was for. */
  grant?: Grant & { page: string };
  switches?: Rule;
  /** Resolves when the registrations that have begun are done. */
  settled: Promise<unknown>;
  /** Told of each change of `tools`, and of each finished call. */
  listeners: Set<(call?: CallReport) => void>;
  update(surroundings: Partial<Surroundings>): void;
  /** Brings `tools`, and the browser's registrations, in line with all of the above. */
  sync(): void;
  track<Result>(work: Promise<Result>): Promise<Result>;
  /** Asks the server again which tools this viewer has here. */
  refresh(): Promise<void>;
  /** Never rejects: a failure is a result, since the browser drops a thrown error's message. */
  call(name: string, input?: unknown, options?: CallOptions): Promise<unknown>;
}
