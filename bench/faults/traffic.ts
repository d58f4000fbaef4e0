import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Answer, currentMinute, nextAddress, visitorOf } from "./visitor";

const READERS = 8;
const WRITERS = 8;
const GREEDY_CONNECTIONS = 8;
const ATTEMPTS = 4;

export interface Traffic {
  /** While set, half of all writes lose their connection before their answer. */
  dropsAnswers: boolean;
  /** Ends the load. `greedy` holds the answers of one client that calls as fast as it can, in `minutes`. */
  stop(): Promise<{ answers: Answer[]; greedy: Answer[]; minutes: number[] }>;
}

/** Readers and writers from ever new addresses, and one greedy client. Each write is sent twice at once. */
export function startTraffic(port: number): Traffic {
  const [answers, greedy]: [Answer[], Answer[]] = [[], []];
  const firstMinute = currentMinute();
  let isOn = true;

  async function repeat(step: () => Promise<unknown>): Promise<void> {
    while (isOn) await Promise.all([step(), sleep(20)]);
  }

  function reader(): Promise<void> {
    const visitor = visitorOf(port);
    return repeat(async () => answers.push(await visitor.call("read")));
  }

  async function writer(): Promise<void> {
    const visitor = visitorOf(port);
    await visitor.call("read");
    async function deliver(id: string): Promise<void> {
      for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
        const dropAfterMs =
          traffic.dropsAnswers && Math.random() < 0.5 ? Math.ceil(Math.random() * 50) : undefined;
        const answer = await visitor.call(
          "write",
          { id },
          { headers: { "idempotency-key": id }, dropAfterMs },
        );
        answers.push(answer);
        if (answer.status === 200 || answer.code === "outcome_unknown") return;
        await sleep(100);
      }
    }
    return repeat(() => Promise.all(Array(2).fill(randomUUID()).map(deliver)));
  }

  const [hog, from] = [visitorOf(port), nextAddress()];
  const running = [
    ...Array.from({ length: READERS }, reader),
    ...Array.from({ length: WRITERS }, writer),
    ...Array.from({ length: GREEDY_CONNECTIONS }, () =>
      repeat(async () => greedy.push(await hog.call("read", {}, { from }))),
    ),
  ];
  const traffic: Traffic = {
    dropsAnswers: false,
    async stop() {
      isOn = false;
      await Promise.all(running);
      const minutes = Array.from({ length: currentMinute() - firstMinute + 1 }, (_, at) => firstMinute + at);
      return { answers: [...answers, ...greedy], greedy, minutes };
    },
  };
  return traffic;
}
