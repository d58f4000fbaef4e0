const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const DAYS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?|[a-z]{3,9})[-/.](?<day>\d\d?)/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[- ](?<month>[a-z]{3,9})[.,]?[- ](?<year>\d{4})/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/,
  // With numbers alone, only a day past the 12th tells which is the month.
  /^(?<day>1[3-9]|[23]\d)[-/](?<month>\d\d?)[-/](?<year>\d{4})/,
  /^(?<month>\d\d?)[-/](?<day>1[3-9]|[23]\d|\k<month>)[-/](?<year>\d{4})/,
];
const TIME =
  /^(?:(?:t|,? )(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?(am|pm)? ?(?:z|utc|gmt)?(?:([+-])(\d\d?):?([0-5]\d)?)?)?$/;

/** The instant that a date stands for, in UTC unless it gives an offset; undefined if it is in any doubt. */
export function parseDate(value: string): number | undefined {
  const text = value
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, "");
  const date = DAYS.map((form) => form.exec(text)).find(Boolean);
  const time = date && TIME.exec(text.slice(date[0].length));
  if (!date?.groups || !time) return undefined;

  const { year, month = "", day } = date.groups;
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => name.startsWith(month));
  const midnight = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  const [, hours = 0, minutes = 0, seconds = 0, half, sign, zoneHours = 0, zoneMinutes = 0] = time;
  if (midnight.getUTCMonth() !== monthIndex || Number(hours) > (half ? 12 : 23)) return undefined;

  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (
    midnight.getTime() + Math.round(((hour * 60 + Number(minutes) - offset) * 60 + Number(seconds)) * 1000)
  );
}
