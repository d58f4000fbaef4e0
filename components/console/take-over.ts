/**
 * The console covers whatever the site's root layout draws around it. This takes that out of reach of
 * the keyboard and of screen readers too, and returns what puts it back.
 */
export function takeOverPage(root: HTMLElement | null): (() => void) | undefined {
  if (!root) return;
  const covered: HTMLElement[] = [];
  for (let node = root; node !== document.body && node.parentElement; node = node.parentElement) {
    for (const sibling of node.parentElement.children) {
      // Next.js announces routes and shows errors in custom elements.
      const isCovered = sibling !== node && !sibling.localName.includes("-");
      if (isCovered && sibling instanceof HTMLElement && !sibling.inert) covered.push(sibling);
    }
  }
  for (const element of covered) element.inert = true;
  // A page has one main landmark, and the layout may have opened it already.
  if (root.closest("main")) root.querySelector("[role=main]")?.removeAttribute("role");
  // The console scrolls, not the document, and keys scroll only what has the focus.
  root.focus();
  return () => {
    for (const element of covered) element.inert = false;
  };
}
