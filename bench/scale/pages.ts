import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SYLLABLES = [..."bcdfghklmnprstvz"].flatMap((consonant) =>
  [..."aeiou"].map((vowel) => consonant + vowel),
);
const VOCABULARY = 200_000;

/** The nth most common word of a made-up language. */
export function word(rank: number): string {
  return SYLLABLES[rank % 80] + (rank < 80 ? "n" : word(Math.floor(rank / 80) - 1));
}

export const pathOf = (page: number): string =>
  page < 10 ? `/part-${page}` : `/part-${page % 10}/group-${Math.floor(page / 1000)}/page-${page}`;

/** Pages of about 7 kB, as in a real manual, whose words follow Zipf's law. One in fifty is for members. */
export function writePages(dir: string, count: number): void {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const words = (length: number): string =>
    Array.from({ length }, () => word(Math.floor(VOCABULARY ** random()) - 1)).join(" ");
  const section = (): string =>
    `## ${words(3)}\n\n${words(70)}, [${words(2)}](${pathOf(Math.floor(random() * count))}).\n\n- ${words(15)}\n- ${words(15)}\n\n${words(50)}.\n\n\`\`\`js\n${words(12)}\n\`\`\`\n\n`;

  rmSync(dir, { recursive: true, force: true });
  for (let page = 0; page < count; page++) {
    const file = join(dir, `${pathOf(page)}.md`);
    const groups = page % 50 === 49 ? "groups: [members]\n" : "";
    mkdirSync(dirname(file), { recursive: true });
    const body = Array.from({ length: 7 }, section).join("");
    writeFileSync(file, `---\ntitle: ${words(4)}\ndescription: ${words(14)}\n${groups}---\n${body}`);
  }
}
