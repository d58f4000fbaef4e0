import { decide } from "../core/advertised";
import { toolError } from "../core/failure";
import type { Manifest } from "../core/manifest";
import { isRecord } from "../core/unknown";
import { followConsent } from "./consent";
import { mirrorTools } from "./model-context";
import { readPageMeta } from "./page-meta";
import type { CallOptions, PageTool, Runtime } from "./types";

/** Everything past registration. Keep it one import: each costs every page some bytes. */
export const loadOnDemand = (): Promise<typeof import("./on-demand")> => import("./on-demand");

/** Away from the page that the server last spoke of, its list only adds the viewer's own tools. */
function serverTools({ manifest, grant, page }: Runtime): PageTool[] {
  return [...(grant?.tools ?? []), ...(grant?.page === page ? [] : manifest.tools)];
}

export function createRuntime(initial: Manifest): Runtime {
  let consent: { isGranted(category: string): boolean; controller: AbortController } | undefined;
  const explained = new Set<string>();

  function explain(name: string, reason: unknown): void {
    const line = `[webmcp] ${name} is not registered: ${reason}`;
    if (runtime.manifest.debug && !explained.has(line)) console.info(line);
    explained.add(line);
  }

  function isGranted(category: string): boolean {
    const { provider, categories } = runtime.manifest.consent;
    if (!consent) {
      const controller = new AbortController();
      consent = { controller, isGranted: followConsent(provider, runtime.sync, controller.signal) };
    }
    return consent.isGranted(categories[category] ?? category);
  }

  async function answer(tool: PageTool, input: unknown, options: CallOptions): Promise<unknown> {
    // With no url in the settings, a static page cannot know its address before it is opened.
    if (tool.name === "get-site-info" && isRecord(tool.data) && tool.data.url === "") {
      return { ...tool.data, url: location.origin + runtime.manifest.prefix };
    }
    if ("data" in tool) return tool.data;
    if (tool.name === "get-page-meta") return readPageMeta(runtime.manifest.locale);
    return tool.run ? tool.run(input, options) : (await loadOnDemand()).call(runtime, tool, input, options);
  }

  const runtime: Runtime = {
    manifest: initial,
    page: "",
    tools: [],
    withheld: new Map(),
    custom: new Map(),
    settled: Promise.resolve(),
    listeners: new Set(),

    update(next) {
      const { page, viewerKey } = runtime;
      Object.assign(runtime, next);
      const isNewViewer = runtime.viewerKey !== viewerKey;
      if (isNewViewer) runtime.grant = undefined;
      if (!runtime.page) {
        consent?.controller.abort();
        consent = undefined;
      }
      runtime.sync();
      if (runtime.viewerKey && runtime.page && (isNewViewer || runtime.page !== page)) runtime.refresh();
    },

    sync() {
      const { manifest, page, switches } = runtime;
      const rules = manifest.rules.concat(switches ?? []);
      const known = [...runtime.custom.values(), ...serverTools(runtime), ...manifest.pageTools];
      const tools: PageTool[] = [];
      runtime.withheld = new Map();
      for (const tool of new Map(
        page && manifest.enabled ? known.map((one) => [one.name, one]) : [],
      ).values()) {
        const { withheld, consent: category } = decide(tool, { rules, prefix: manifest.prefix, page });
        const reason = withheld ?? (category && !isGranted(category) && "consent");
        if (reason) {
          runtime.withheld.set(tool.name, reason);
          explain(tool.name, reason);
        } else tools.push({ ...tool, consent: category });
      }
      runtime.tools = tools;
      mirror();
      for (const listener of runtime.listeners) listener();
    },

    track(work) {
      runtime.settled = Promise.allSettled([runtime.settled, work]).then(() => undefined);
      return work;
    },

    refresh: () =>
      runtime.track(
        loadOnDemand().then(
          (loaded) => loaded.refresh(runtime),
          () => undefined,
        ),
      ),

    async call(name, input, options = {}) {
      const tool = runtime.tools.find((candidate) => candidate.name === name);
      if (!tool) {
        const code = runtime.withheld.get(name) === "consent" ? "consent_required" : "tool_not_found";
        return toolError("This tool is not available here now.", { code });
      }
      const result = await answer(tool, input ?? {}, options).catch((error) => toolError(String(error)));
      for (const listener of runtime.listeners) listener({ tool, result });
      return result;
    },
  };
  const mirror = mirrorTools(runtime, explain);
  return runtime;
}
