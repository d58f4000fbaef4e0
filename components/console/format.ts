// Times are in UTC, as they are in the export and in the server's log.

export const formatCount = (count: number): string => count.toLocaleString("en");

export function formatDuration(milliseconds: number | null): string {
  if (milliseconds === null) return "–";
  return milliseconds < 1000 ? `${milliseconds} ms` : `${Number((milliseconds / 1000).toFixed(2))} s`;
}

export function formatShare(part: number, whole: number): string {
  if (part === 0) return "0%";
  return part < whole / 1000 ? "<0.1%" : `${Number(((100 * part) / whole).toFixed(1))}%`;
}

export const formatTime = (iso: string): string => iso.slice(0, 19).replace("T", " ");

const day = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

export function formatPeriod(start: number, step: number): string {
  const clock = step < 86_400_000 ? ` ${new Date(start).toISOString().slice(11, 16)}` : "";
  return day.format(start) + clock;
}
