/** The default export of each tool file, by its path from here. */
export const toolFiles: Record<string, () => Promise<unknown>> = import.meta.glob([
  "../../tools/**/*.{ts,tsx,js}",
  "!**/*.{test,spec,d}.*",
  "!**/tools/**/_*",
  "!**/tools/**/_*/**",
]);
