import type { NextConfig } from "next";
import { withWebMcp } from "./lib/webmcp/next";
import webmcp from "./webmcp.config";

const nextConfig: NextConfig = {
  // With either on, `next dev` writes into AGENTS.md, which is the project's own.
  agentRules: false,
  experimental: { agentUpgrade: false },
};

export default withWebMcp(nextConfig, webmcp);
