"use server";

import { formAction } from "@/lib/webmcp/server";
import feedback from "./feedback-form";

export const sendFeedback = formAction(feedback);
