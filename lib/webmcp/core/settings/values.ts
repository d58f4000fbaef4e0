import { z } from "zod";
import { cleanPath } from "../paths";

export const plainPath = z
  .string()
  .regex(/^\/[^*?#[\]:\\]*$/, 'must be a plain path such as "/checkout", which covers all below it too');

export const pagePath = plainPath.transform(cleanPath);

/** Bounded so that it fits the database's integers and a timer's milliseconds. */
export const count = z.int().min(1).max(2_000_000_000);
export const seconds = z.number().positive().max(900);
