import type { Finding } from "./finding";

const MAX_LINE = 600;

/** Messages quote the site, whose text must not steer the terminal or pose as a line of the report. */
function printable(text: string): string {
  const line = text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");
  return line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
}

export function formatFinding({ check, status, message, fix }: Finding): string {
  const label = `${(status === "fail" ? "FAIL" : status).padEnd(6)}${check.padEnd(22)}`;
  return label + printable(message) + (fix ? `\n${" ".repeat(label.length)}Fix: ${printable(fix)}` : "");
}

export function summarize(findings: readonly Finding[]): string {
  const count = (status: Finding["status"]): number => findings.filter((one) => one.status === status).length;
  return `${count("ok")} passed, ${count("fail")} failed, ${count("warn")} warned, ${count("skip")} skipped.`;
}
