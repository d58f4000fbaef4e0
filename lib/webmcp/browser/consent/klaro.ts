import type { ConsentAdapter } from "../consent";

interface Manager {
  confirmed: boolean;
  savedConsents: Record<string, boolean>;
  watch(watcher: { update(): void }): void;
  unwatch(watcher: { update(): void }): void;
}

declare const klaro: { getManager(): Manager };

function getManager(): Manager | undefined {
  try {
    return klaro.getManager();
  } catch {
    // Klaro, or its config, has not loaded yet.
    return undefined;
  }
}

/** Klaro's consent is per service, so a category is the name of one. */
const adapter: ConsentAdapter = {
  isGranted(service) {
    const manager = getManager();
    return Boolean(manager?.confirmed && manager.savedConsents[service] === true);
  },
  subscribe(update, signal) {
    const watcher = { update };
    const attach = (): void => {
      if (signal.aborted) return;
      const manager = getManager();
      // Klaro has no load event.
      if (!manager) return void setTimeout(attach, 200);
      manager.watch(watcher);
      signal.onabort = () => manager.unwatch(watcher);
      update();
    };
    attach();
  },
};

export default adapter;
