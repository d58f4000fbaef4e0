// Edit this file and dialog.module.css to restyle the confirmation dialog. Its words are settings.
import type { Words } from "../core/words";
import styles from "./dialog.module.css";

/** A click meant for whatever was there a moment ago must not count as a yes. */
const ARMING_MS = 400;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Shows the summary as text in a modal dialog, and resolves with the answer. Escape declines. */
export function showDialog(summary: string, words: Words, signal: AbortSignal): Promise<boolean> {
  const accept = element("button", { className: styles.accept, disabled: true }, words.confirmAccept);
  const decline = element("button", { autofocus: true }, words.confirmDecline);
  const title = element("h2", { id: "webmcp-confirm-title" }, words.confirmTitle);
  const text = element("p", { id: "webmcp-confirm-summary", tabIndex: 0 }, summary);
  const dialog = element(
    "dialog",
    { className: styles.dialog },
    title,
    text,
    element("div", {}, decline, accept),
  );
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.setAttribute("aria-describedby", text.id);
  document.body.append(dialog);
  dialog.showModal();
  setTimeout(() => accept.removeAttribute("disabled"), ARMING_MS);

  return new Promise((resolve) => {
    const answer = (isAgreed: boolean): void => {
      dialog.close();
      dialog.remove();
      resolve(isAgreed);
    };
    accept.onclick = () => answer(true);
    decline.onclick = dialog.onclose = () => answer(false);
    signal.addEventListener("abort", () => answer(false));
  });
}
