/** Each tool file by its path below lib/webmcp/tools, such as "./shop/cart.ts". */
export const toolFiles: Record<string, () => Promise<unknown>> = import.meta.glob(
  ["./**/*.{ts,tsx,js}", "!**/*.{test,spec,d}.*", "!**/_*", "!**/_*/**"],
  { base: "../../tools" },
);
