/** What a file in browser/consent exports by default. Its name is the value of `consent.provider`. */
export interface ConsentAdapter {
  /** `category` is in the manager's own naming. Anything but a clear yes is a no. */
  isGranted(category: string): boolean;
  /** Calls `onChange` whenever the answer may have changed, until the signal fires. */
  subscribe(onChange: () => void, signal: AbortSignal): void;
}

const native: ConsentAdapter = {
  isGranted: (category) => window.__webmcp_consent?.[category] === true,
  subscribe: (onChange, signal) => addEventListener("webmcp:consent-changed", onChange, { signal }),
};

/** Follows one consent manager. Until its adapter has loaded, all is denied. */
export function followConsent(
  provider: string,
  onChange: () => void,
  signal: AbortSignal,
): ConsentAdapter["isGranted"] {
  let adapter: ConsentAdapter | undefined;
  const adopt = (loaded: ConsentAdapter): void => {
    adapter = loaded;
    loaded.subscribe(onChange, signal);
  };
  if (provider === "native") adopt(native);
  else import(`./consent/${provider}.ts`).then((module) => adopt(module.default)).then(onChange);
  return (category) => adapter?.isGranted(category) === true;
}
