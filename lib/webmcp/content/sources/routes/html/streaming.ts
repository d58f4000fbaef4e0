// React sends a slow part of a page at the end, hidden, with a script that moves it to its place.
import { type ChildNode, type Document, type Element, isComment, isTag } from "domhandler";
import { DomUtils } from "htmlparser2";

/** The nodes with their Suspense fallbacks dropped, and each placeholder replaced by its segment. */
function settled(nodes: ChildNode[], segments: Map<string, Element>): ChildNode[] {
  let fallbackDepth = 0;
  const fill = (placeholder: ChildNode | null): ChildNode[] => {
    const id = placeholder && isTag(placeholder) ? placeholder.attribs.id?.replace(/[BP]:/, "S:") : "";
    const segment = segments.get(id ?? "");
    segments.delete(id ?? "");
    return segment ? settled(segment.children, segments) : [];
  };
  return nodes.flatMap((node): ChildNode[] => {
    if (isComment(node)) {
      if (fallbackDepth > 0) fallbackDepth += node.data === "/$" ? -1 : Number(node.data.startsWith("$"));
      // "$?" waits for a segment, "$!" renders in the browser only, and "$~" is queued.
      else if (/^\$[?!~]$/.test(node.data)) {
        fallbackDepth = 1;
        return fill(node.next);
      }
      return [];
    }
    if (fallbackDepth > 0) return [];
    if (!isTag(node)) return [node];
    if (node.name === "template") return fill(node);
    if (isSegment(node)) return [];
    node.children = settled(node.children, segments);
    return [node];
  });
}

const isSegment = ({ attribs }: Element): boolean => /S:[\da-f]+$/.test(attribs.id ?? "");

/** Makes the document what a browser shows once React's scripts have run. Only `children` stay in step. */
export function settleStream(document: Document): void {
  const segments = DomUtils.findAll(isSegment, document.children);
  document.children = settled(
    document.children,
    new Map(segments.map((each) => [each.attribs.id ?? "", each])),
  );
}
