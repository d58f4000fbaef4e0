/** The kit alone, with the pages, tools and settings of test/e2e/fixture. */
export const lab = { name: "lab", kitOnly: true, overlays: ["test/e2e/fixture"] };
