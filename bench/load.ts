import autocannon from "autocannon";
import { median } from "./median";

export interface Contender {
  name: string;
  url: string;
  headers: Record<string, string>;
  body: string;
  /** Text that a successful answer holds. Any other answer ends the run. */
  expect: string;
}

export interface Score {
  /** Successes a second in each round. */
  rounds: number[];
  perSecond: number;
  /** Over all rounds, the warm-up included. */
  successes: number;
}

async function loadOnce(
  contender: Contender,
  connections: number,
  seconds: number,
  score: Score,
): Promise<number> {
  const { url, headers, body, expect } = contender;
  let successes = 0;
  let failure: string | undefined;
  const onResponse = (status: number, answer: string): void => {
    if (status === 200 && answer.includes(expect)) successes += 1;
    else failure ??= `${status} ${answer}`;
  };
  const result = await autocannon({
    url,
    connections,
    duration: seconds,
    requests: [{ method: "POST", headers, body, onResponse }],
  });
  if (failure || result.errors > 0 || successes === 0) {
    throw new Error(`A call to ${contender.name} failed: ${failure ?? "no answer"}`);
  }
  score.successes += successes;
  return successes / result.duration;
}

/** Loads each contender in turn, round after round, so that whatever slows the machine hits all alike. */
export async function race(
  contenders: readonly Contender[],
  { connections = 32, rounds = 7, seconds = 3, warmUpSeconds = 6 } = {},
): Promise<Score[]> {
  const entries = contenders.map((contender) => {
    const score: Score = { rounds: [], perSecond: 0, successes: 0 };
    return { contender, score };
  });
  for (const { contender, score } of entries) await loadOnce(contender, connections, warmUpSeconds, score);
  for (let round = 0; round < rounds; round += 1) {
    for (const { contender, score } of round % 2 ? entries.toReversed() : entries) {
      score.rounds.push(await loadOnce(contender, connections, seconds, score));
    }
  }
  return entries.map(({ score }) => ({ ...score, perSecond: median(score.rounds) }));
}

/** Prints a race, with the first contender's median as a multiple of each other's. */
export function printRace(contenders: readonly Contender[], scores: readonly Score[]): void {
  const rows = scores.map(({ perSecond, rounds }, at) => [
    contenders[at]?.name,
    {
      "calls/s": Math.round(perSecond),
      range: `${Math.round(Math.min(...rounds))} to ${Math.round(Math.max(...rounds))}`,
      "first ÷ this": ((scores[0]?.perSecond ?? 0) / perSecond).toFixed(2),
    },
  ]);
  console.table(Object.fromEntries(rows));
}
