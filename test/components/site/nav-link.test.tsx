import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { NavLink } from "@/components/site/nav-link";

vi.mock("next/navigation", () => ({ usePathname: () => "/caf%C3%A9/our%20menu" }));

test.each([
  ["/café/our%20menu", "page"],
  ["/café", "true"],
  ["/caf", undefined],
])("on a page whose path is encoded, a link to %s is current: %s", (href, current) => {
  const html = renderToStaticMarkup(<NavLink href={href}>Menu</NavLink>);
  expect(/aria-current="(\w+)"/.exec(html)?.[1]).toBe(current);
});
