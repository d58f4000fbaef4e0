import { findProgram } from "./programs";

/** Playwright's launch options for this machine's Chromium. CHROMIUM_PATH chooses another. */
export function chromiumOptions({ webmcp = true } = {}) {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return {
    executablePath:
      process.env.CHROMIUM_PATH ?? findProgram(names, "Install Chromium, or set CHROMIUM_PATH."),
    args: ["--disable-quic", ...(webmcp ? ["--enable-features=WebMCP"] : [])],
  };
}
