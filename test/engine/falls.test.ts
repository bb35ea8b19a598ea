// A death request belongs to one fall, whichever others are undone or overruled.
import { neonate, NERVE } from "../games/awakening/support.ts";
import { person } from "../e2e/openquest/cast.ts";
import { sorcerer } from "../e2e/sorcerer/cast.ts";
import { sorcerer as exalt } from "../games/ancient/cast.ts";
import { type Card, expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("ancient", "awakening", "openquest", "sorcerer");

const GAMES = {
  ancient: { make: exalt, blow: "soak", choices: { amount: 9, soak: false }, path: "system.health.value" },
  awakening: { make: neonate, blow: "harm", choices: { amount: 9 }, path: NERVE },
  openquest: { make: person, blow: "damage", choices: { amount: 20 }, path: "system.hp.value" },
  sorcerer: { make: sorcerer, blow: "harm", choices: { lasting: 30 }, path: "system.lasting" },
};

const waits = (...cards: Card[]) => cards.map(({ controls }) => controls.some(({ does }) => does === "answer"));

async function victim(gm: Seat, game: string) {
  const { make, blow, choices, path } = GAMES[game];
  const ada = await make(gm, "Ada", "Player1");
  const well = { [path]: gm.read(ada, path) };
  const strike = () => gm.act(`${game}.${blow}`, ada, choices);
  return { strike, fellAgain: () => gm.update(ada, well).then(strike) };
}

// In the other games, these blows rest on each other.
for (const game of ["awakening", "openquest", "sorcerer"]) {
  test(`${game}: undoing an older fall brings no lapsed death back`, async ({ gm }) => {
    const { strike, fellAgain } = await victim(gm, game);
    const [first, second, third] = [await strike(), await fellAgain(), await fellAgain()];
    expect(waits(first, second, third)).toEqual([false, false, true]);
    expect(await first.undo()).not.toBeNull();
    const fourth = await strike();
    expect(waits(second, fourth)).toEqual([false, true]);
  });
}

for (const game of ["awakening", "sorcerer"]) {
  test(`${game}: a new fall doesn't take the place of one that was undone`, async ({ gm }) => {
    const { strike, fellAgain } = await victim(gm, game);
    const [first, second] = [await strike(), await strike()];
    expect(await first.undo()).not.toBeNull();
    expect(waits(second, await fellAgain())).toEqual([false, true]);
  });
}

for (const game of Object.keys(GAMES)) {
  test(`${game}: a fall that is overruled and still happens is the same fall`, async ({ gm }) => {
    const first = await (await victim(gm, game)).strike();
    await first.overrule({ verdict: Number(first.record.steps[0].verdict) + 1 });
    expect([first.record.steps[0].overruled, waits(first)]).toEqual([["verdict"], [true]]);
  });
}
