/** A signed-in caller. Add fields of your own by augmenting this interface in lib/webmcp/viewer.ts. */
export interface Viewer {
  id: string;
  groups: readonly string[];
}

/** Any signed-in viewer, or a viewer in any of these groups. */
export type Access = "signed-in" | readonly string[];
