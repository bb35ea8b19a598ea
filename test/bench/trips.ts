import type { Browser } from "@playwright/test";
import { mage } from "../e2e/street/cast.ts";
import { d } from "../e2e/table/seat.ts";
import { type Figure, median, newWorld, rounded } from "./measure.ts";

const EACH_WAY_MS = 50;
/** On a line this slow, the machine's own work is lost in the rounding, and the time counts the round trips. */
const COUNTING_MS = 300;
const RUNS = 7;

const CASTS = [
  { what: "A player's cast", spell: "Knock", dice: [], steps: 1, budget: 4.5 },
  { what: "A prepared cast, which changes the spell too", spell: "Brick", dice: [], steps: 1, budget: 4.5 },
  { what: "A rushed cast with its catastrophe", spell: "Dun", dice: [d(20, 20), d(6, 1)], steps: 3, budget: 6 },
  { what: "The same, where that leaves a condition", spell: "Knock", dice: [d(20, 20), d(6, 4)], steps: 4, budget: 6 },
];

/** Runs in the browser. */
async function timeBareRoll() {
  const start = performance.now();
  await (await new Roll("1d20").evaluate()).toMessage();
  return performance.now() - start;
}

/** Runs in the browser. */
async function timeCast([uuid, spell, expected]) {
  const actor = foundry.utils.fromUuidSync(uuid);
  const item = actor.items.getName(spell);
  if (spell === "Brick") await item.update({ "system.prepared": true, "system.used": false });
  const start = performance.now();
  const card = await game.system.api.act("street.cast", actor, { item, careful: expected === 1 });
  const time = performance.now() - start;
  const { plan, steps } = card.system;
  const applied = steps.filter(({ state }) => state === "applied");
  if (plan.length > 0 || applied.length !== expected) throw new Error("The cast is not all applied.");
  return time;
}

async function medianOf(runs: number, time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await time());
  return median(times);
}

export async function* trips(browser: Browser): AsyncIterable<Figure> {
  const { gm, join, close } = await newWorld(browser);
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 99, max: 99 } });
  // The shipped catastrophes leave conditions. This one is only words.
  const results = [{ type: "text", name: "Ants", range: [1, 6] }];
  const catastrophes = await gm.create("RollTable", { name: "Mishaps", formula: "1d6", results });
  const grimoire = await gm.create("Item", { name: "Notes", type: "streetGrimoire", system: { catastrophes } });
  const dun = { name: "Dun", type: "streetSpell", system: { grimoire } };
  await gm.do(([uuid, item]) => foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]), [ada, dun]);
  const p1 = await join("Player1");
  const delay = (ms: number) =>
    Promise.all([gm, p1].map((seat) => seat.do((each) => previewHost.setLatency(each, each), ms)));

  for (const { what, spell, steps, dice, budget } of CASTS) {
    const cast = async () => {
      await p1.willRoll(...dice);
      return p1.run(timeCast, [ada, spell, steps]);
    };
    await delay(EACH_WAY_MS);
    const bare = await medianOf(RUNS, () => p1.run(timeBareRoll));
    const time = await medianOf(RUNS, cast);
    yield {
      what: `${what}, at ${EACH_WAY_MS} ms each way`,
      measured: `${rounded(time)} ms, ${rounded(time / bare)} times a bare chat roll's ${rounded(bare)} ms`,
      budget: `${budget} times`,
      met: time / bare <= budget,
    };
    await delay(COUNTING_MS);
    const count = Math.round((await medianOf(3, cast)) / (2 * COUNTING_MS));
    yield { what: `${what}: round trips`, measured: `${count}`, budget: `Under ${budget}`, met: count < budget };
  }
  await close();
}
