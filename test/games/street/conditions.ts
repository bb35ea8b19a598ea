// What the tests of conditions share.
import { conditionsShown } from "../../../src/engine/index.ts";
import { mage, thug } from "../../e2e/street/cast.ts";
import { d, Fight, type Seat } from "../../memory/index.ts";

export const on = (seat: Seat, uuid: string) =>
  conditionsShown(seat, seat.world.find(uuid)).map(({ name, left }) => (left ? `${name}: ${left}` : name));
export const changing = (key: string, by: number) => [{ path: `system.${key}`, by }];
export const put = (gm: Seat, uuid: string, key: string, by: number, terms = {}) =>
  gm.act("core.condition", null, { name: "Odd", targets: [uuid], changes: changing(key, by), ...terms });

export async function duel(gm: Seat, spell?: string) {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 6, max: 6 } });
  const foe = await thug(gm);
  await gm.update(foe, { "system.hp": { value: 20, max: 20 } });
  const item = spell && (await gm.give(ada, "street-grimoires", spell));
  return { ada, foe, item, fight: await Fight.of(gm, [ada, foe]) };
}

export async function suffer(gm: Seat, book: string, row: number, ...dice: ReturnType<typeof d>[]) {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  gm.willRoll(d(6, row), ...dice);
  const card = await gm.act("street.catastrophe", ada, { grimoire: gm.entry("street-grimoires", book) });
  const takeUp = (...actors: string[]) => card.send({ kind: "offer", step: 0, offer: 0, actors });
  return { ada, foe, card, takeUp };
}
