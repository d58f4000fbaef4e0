import { withWebMcp } from "./lib/webmcp/next";
import webmcp from "./webmcp.config";

export default withWebMcp(
  {
    agentRules: false,
    redirects: async () => [
      { source: "/:locale/plans/old", destination: "/:locale/pricing", permanent: false },
    ],
    headers: async () => [
      { source: "/:locale/plans/partner", headers: [{ key: "X-Robots-Tag", value: "noindex" }] },
    ],
  },
  webmcp,
);
