import type { Browser } from "@playwright/test";
import { type Figure, median, newWorld, rounded } from "./measure.ts";

const RUNS = 3;
const GROWTH = 12;

/** `most` is the writes allowed to the card and to all else, with the larger count. */
const CROWDS = [
  { id: "actors", what: "Answering for NPCs", counts: [10, 100], most: [2, 1] },
  { id: "tokens", what: "Answering for unlinked tokens", counts: [10, 100], most: [2, 100] },
  { id: "fighters", what: "Locking a round of Sorcerer", counts: [4, 40], most: [5, 4] },
] as const;

/** Runs in the browser. Has a crowd roll at one click, and notes what that writes. */
async function rollForCrowd([id, count]) {
  const { act } = game.system.api;
  const many = (source, length = count) => Array.from({ length }, () => structuredClone(source));
  const until = async (isMet) => {
    while (!isMet()) await new Promise((resolve) => setTimeout(resolve, 2));
  };
  const blast = async (targets) => {
    const ada = await Actor.implementation.create({ name: "Ada", type: "streetMage" });
    const card = await act("street.maleficence", ada, { area: true, targets });
    const button = () => document.querySelector(`[data-message-id="${card.id}"] [data-action=rollForNpcs]:enabled`);
    await until(button);
    return () => {
      button().click();
      return until(() => card.system.plan.length === 0 && card.system.steps.every(({ state }) => state === "applied"));
    };
  };
  const thug = { name: "Thug", type: "streetNpc", system: { hp: { value: 50, max: 50 } } };
  const setUp = {
    actors: async () => blast(await Actor.implementation.createDocuments(many(thug))),
    async tokens() {
      const token = await (await Actor.implementation.create(thug)).getTokenDocument();
      // The host loads a whole scene again at each write to it, so the scene is kept the same size.
      const tokens = await game.scenes.active.createEmbeddedDocuments("Token", many(token.toObject(), 100));
      return blast(tokens.slice(0, count));
    },
    async fighters() {
      const fighters = await Actor.implementation.createDocuments(many({ name: "Thug", type: "sorcererNpc" }));
      await Combat.implementation.create({ active: true });
      for (const each of fighters) await act("sorcerer.declare", each, { against: 2 });
      return () => act("sorcerer.lock", null, {});
    },
  };
  const roll = await setUp[id]();

  let bytes = 0;
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data: string) {
    bytes += data.length;
    send.call(this, data);
  };
  previewHost.writes.splice(0);
  const start = performance.now();
  await roll();
  const time = performance.now() - start;
  WebSocket.prototype.send = send;
  const toCard = previewHost.writes.filter(({ documentName }) => documentName === "ChatMessage").length;
  const toOthers = previewHost.writes.length - toCard;

  const scene = game.scenes.active;
  await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
  for (const all of [game.messages, game.combats, game.actors])
    await all.contents[0]?.constructor.deleteDocuments([...all.keys()]);
  return { time, bytes, toCard, toOthers };
}

export async function* crowds(browser: Browser): AsyncIterable<Figure> {
  const { gm, close } = await newWorld(browser);
  const measure = async (id: string, count: number) => {
    const runs: any[] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await gm.run(rollForCrowd, [id, count]));
    return { ...runs[0], time: median(runs.map(({ time }) => time)) };
  };
  for (const { id, what, counts, most } of CROWDS) {
    const [few, all] = [await measure(id, counts[0]), await measure(id, counts[1])];
    yield {
      what: `${what}, ${counts[1]} of them: writes`,
      measured: `${all.toCard} to the card, ${all.toOthers} to all else`,
      budget: most.join(", "),
      met: all.toCard <= most[0] && all.toOthers <= most[1],
    };
    for (const [key, unit] of Object.entries({ time: "ms", bytes: "bytes written" })) {
      const growth = all[key] / few[key];
      yield {
        what: `${what}, ${counts.join(" and ")} of them`,
        measured: `${rounded(few[key])} and ${rounded(all[key])} ${unit}, ${rounded(growth)} times`,
        budget: `${GROWTH} times`,
        met: growth <= GROWTH,
      };
    }
  }
  await close();
}
