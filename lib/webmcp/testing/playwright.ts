import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect, type Page } from "@playwright/test";

/** A page's tools as the browser's agent has them, through Chromium's own WebMCP. */
export interface Tools {
  /** What is registered now, with descriptions, schemas and annotations. */
  list: Page["webmcp"]["tools"];
  /** The names of what is registered now, sorted. Use `expect.poll(tools.names)` to wait for a change. */
  names(): Promise<string[]>;
  /**
   * Waits for the tool to be registered, and resolves with its result or `{ isError: true, error }`.
   * `confirm` answers the confirmation dialog for the visitor.
   */
  call(name: string, input?: unknown, options?: { confirm?: boolean }): Promise<unknown>;
}

/** The tools of any page, such as a second tab. The fixture below holds those of `page`. */
export function toolsOf(page: Page): Tools {
  const list: Tools["list"] = (options) => page.webmcp.tools(options);
  const names = async (): Promise<string[]> => (await list()).map((tool) => tool.name).sort();

  async function call(
    name: string,
    input: unknown = {},
    options: { confirm?: boolean } = {},
  ): Promise<unknown> {
    await expect.poll(names, { message: `The page registers the tool "${name}"` }).toContain(name);
    const calling = page.webmcp.callTool(name, input);
    if (options.confirm === undefined) return calling;

    // A call that is refused ends without a dialog, so nothing may be left waiting to click a later one.
    let hasEnded = false;
    const ended = calling.catch(() => undefined).then(() => (hasEnded = true));
    const buttons = page.locator("dialog[aria-labelledby=webmcp-confirm-title] button");
    const button = options.confirm ? buttons.last() : buttons.first();
    while (!hasEnded && !(await button.isVisible())) await Promise.race([ended, sleep(25)]);
    if (!hasEnded) await button.click();
    return calling;
  }
  return { list, names, call };
}

/** Playwright's `test`, with the fixture `tools`. Chromium needs `--enable-features=WebMCP`. */
export const test = base.extend<{ tools: Tools }>({
  tools: ({ page }, use) => use(toolsOf(page)),
});

export { expect };
