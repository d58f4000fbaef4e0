import { testOn } from "./site-test";

export { expect, toolsOf } from "./site-test";

/** Tests on the project as it is. */
export const test = testOn({ name: "project" });
