import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDate } from "@/lib/webmcp/content/sources/markdown/dates";

const DAY = 86_400_000;
const days = fc.integer({ min: 0, max: 60_000 }).map((day) => new Date(day * DAY));
const two = (number) => String(number).padStart(2, "0");
const inWords = (date, locale, dateStyle) => date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });

test("a day and a time are read as the instant that they name, however they are written", () => {
  const quarters = fc.integer({ min: -48, max: 56 });
  fc.assert(
    fc.property(days, fc.nat(23), fc.nat(59), quarters, (date, hour, minute, quarters) => {
      const iso = date.toISOString().slice(0, 10);
      const spellings = [iso, iso.replaceAll("-", "/"), inWords(date, "de", "medium")].concat(
        ["en-US", "en-GB"].flatMap((locale) =>
          ["medium", "full"].map((style) => inWords(date, locale, style)),
        ),
      );
      const offset = Math.abs(quarters * 15);
      const zone = `${quarters < 0 ? "-" : "+"}${two(Math.floor(offset / 60))}:${two(offset % 60)}`;
      const minutes = hour * 60 + minute;
      const times = [
        ["", 0],
        [`T${two(hour)}:${two(minute)}:00Z`, minutes],
        [`, ${hour % 12 || 12}:${two(minute)} ${hour < 12 ? "AM" : "PM"}`, minutes],
        [` ${hour}:${two(minute)}${zone}`, minutes - quarters * 15],
      ];
      for (const day of spellings) {
        for (const [time, after] of times)
          expect(parseDate(day + time), day + time).toBe(+date + after * 60_000);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("numbers between slashes are a date only if they can be read in just one way", () => {
  const real = (month, day) => {
    const date = new Date(Date.UTC(2027, month - 1, day));
    return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? [+date] : [];
  };
  for (let first = 0; first <= 40; first += 1) {
    for (let second = 0; second <= 40; second += 1) {
      const readings = [...new Set([...real(first, second), ...real(second, first)])];
      const text = `${first}/${second}/2027`;
      expect(parseDate(text), text).toBe(readings.length === 1 ? readings[0] : undefined);
    }
  }
});

test("any other text is an instant or is refused", () => {
  const piece = fc.constantFrom(
    ..."0129-/.:+, Tz",
    "2027",
    "31",
    "mar",
    "pm",
    "2027-03-01",
    "2027-03-01 9:00",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      expect(Number.isInteger(parseDate(pieces.join("")) ?? 0)).toBe(true);
    }),
    { seed: 2, numRuns: 3000 },
  );
});
