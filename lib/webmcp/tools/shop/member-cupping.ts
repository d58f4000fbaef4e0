import { defineTool } from "@/lib/webmcp";

const FRIDAY = 5;

function firstFriday(year: number, month: number): string {
  const weekday = new Date(Date.UTC(year, month, 1)).getUTCDay();
  return new Date(Date.UTC(year, month, 1 + ((FRIDAY - weekday + 7) % 7))).toISOString().slice(0, 10);
}

export default defineTool({
  name: "member-cupping",
  title: "Next members' cupping",
  description: "Gives the date of the next tasting for members, and the word to say at the door.",
  access: ["members"],
  annotations: { readOnlyHint: true },
  execute: () => {
    const now = new Date();
    const dates = [0, 1].map((ahead) => firstFriday(now.getUTCFullYear(), now.getUTCMonth() + ahead));
    const date = dates.find((day) => day >= now.toISOString().slice(0, 10));
    return { date, time: "17:00", doorWord: "kittiwake" };
  },
});
