// Fields that the content tools share.
import { z } from "zod";

export const pageId = z.union([z.string().max(200), z.int()]).optional();
export const cursor = z.string().max(40).optional();
/** It has no maximum: more than a tool's settings allow is clamped, not refused. */
export const quantity = z.int().min(1).optional();
