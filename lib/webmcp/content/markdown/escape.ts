const INLINE = /[\\`*[\]<~]|&(?=#?\w+;)|\{(?=#)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** What would open a heading, a quote, a list or a definition, or underline the line above. */
const LINE_START =
  /(?<=^ *)(?:#(?=#{0,5}(?: |$))|>|[-+:](?= |$)|[-=](?=[-= ]*$))|(?<=^ *\d{1,9})[.)](?= |$)/gm;

/** Plain text as Markdown that reads the same. */
export function escapeMarkdown(text: string): string {
  return text.replace(INLINE, "\\$&").replace(LINE_START, "\\$&");
}
