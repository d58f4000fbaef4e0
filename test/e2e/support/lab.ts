import { testOn } from "./site-test";

export { expect, toolsOf } from "./site-test";

/** The kit alone, with the pages, tools and settings of test/e2e/fixture. */
export const lab = { name: "lab", kitOnly: true, overlays: ["test/e2e/fixture"] };

export const test = testOn(lab);
