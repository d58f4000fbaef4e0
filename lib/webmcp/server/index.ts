import "server-only";

export { type FormState, formAction } from "./channels/form";
export { currentSite, getManifest } from "./manifest";
export { getVisitorId } from "./visitor-id";
