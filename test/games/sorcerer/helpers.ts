import { ability, demon, sorcerer, thug } from "../../e2e/sorcerer/people.ts";
import { type Card, d, Fight, type Seat, testsOf } from "../../memory/index.ts";

export { ability, demon, sorcerer, thug };

export const test = testsOf("sorcerer");

export const d10 = (...faces: number[]) => d(10, ...faces);

/** A pool of d10s with these top dice, and ones for the rest. */
export const pool = (size: number, ...top: number[]) => d10(...top, ...Array(size - top.length).fill(1));

/** Abilities that a demon confers on its master. */
export const conferred = (...effects: string[]) => effects.map((effect) => ability(effect, { conferred: true }));

export async function playSupplements(gm: Seat): Promise<void> {
  await gm.setSetting("sorcererSword", true);
  await gm.setSetting("sorcererSoul", true);
}

/** The pools that the last step of a card to show any has drawn. */
export function poolsOn(card: Card): { name: string; terms?: string; dice?: { face: number; mark?: string }[] }[] {
  return card.view.steps.findLast(({ custom }) => custom).custom.context.pools;
}

/** How many dice each of those pools shows. */
export function sizesOn(card: Card): number[] {
  return poolsOn(card).map(({ dice = [] }) => dice.length);
}

/** The faces in those pools that have this mark. */
export function facesMarked(card: Card, mark: string): number[] {
  return poolsOn(card).flatMap(({ dice = [] }) => dice.filter((die) => die.mark === mark).map(({ face }) => face));
}

/** The titles of a card's requests that are still open. */
export function requestsOn(card: Card): string[] {
  return card.view.steps.filter(({ isOpen }) => isOpen).map(({ title }) => title);
}

/** Each declares, and the first throws the highest. */
export async function lockRound(gm, ...plans: [actor: string, choices: object, dice: number][]) {
  const fight = await Fight.of(gm, []);
  for (const [actor, choices] of plans) await gm.act("sorcerer.declare", actor, choices);
  gm.willRoll(...plans.flatMap(([, , dice], place) => (dice > 0 ? [pool(dice, 10 - place)] : [])));
  return { fight, lock: await gm.act("sorcerer.lock", null) };
}

/** Ends the evening, and gives the headings and lines of its two pages. */
export async function chronicle(gm: Seat) {
  await gm.act("core.endEvening", null);
  const [open, secret] = ["sorceriesRecord0", "sorceriesSecrets"].map((id) => {
    const html = gm.world.find(`JournalEntry.${id}`)?.pages.contents.at(-1)._source.text.content ?? "";
    return [...html.matchAll(/<(?:h2|li)>(.*?)</g)].map(([, text]) => gm.world.plainText(text));
  });
  return { open, secret };
}

export const termsOn = (card) => poolsOn(card).map(({ terms }) => terms);

export const newest = (gm, type: string) => gm.world.all("Actor").findLast((actor) => actor.type === type).uuid;
