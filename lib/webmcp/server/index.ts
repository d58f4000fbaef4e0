import "server-only";

export { type FormState, formAction } from "./channels/form";
export { visitorIdIn } from "./channels/visitor";
export { currentSite, getManifest } from "./manifest";
export { contentPaths, getPage, listPages, type Page, type PageSummary } from "./pages";
export { getVisitorId } from "./visitor-id";
