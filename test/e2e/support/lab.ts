import { lab } from "@/test/support/lab";
import { testOn } from "./site-test";

export { expect, toolsOf } from "./site-test";

export const test = testOn(lab);
