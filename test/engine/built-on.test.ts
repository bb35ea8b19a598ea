// Undo takes a card back with all that was built on it, or does nothing.
import { currentPlace, HP, MANA, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, testsOf } from "../memory/index.ts";

const test = testsOf("street");

function everyOrder<Each>(list: Each[]): Each[][] {
  if (list.length < 2) return [list];
  return list.flatMap((first, at) => everyOrder(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

test("the button names what was built on a card, and takes it all back or nothing", async ({ p1 }) => {
  const made = await p1.act("street.create", null, { name: "Ada" });
  const ada = p1.user.character.uuid;
  const later = [await p1.act("street.damage", ada, { amount: 1 }), await p1.act("street.save", ada)];

  expect(await made.undo()).toBeNull();
  expect(p1.notices).toEqual([expect.stringMatching(/Body save \(Ada\) and .* \(Ada\)\. Nothing was undone/)]);
  await made.press("Undo");
  expect(await p1.dialog.text()).toContain("Body save (Ada)");
  await p1.dialog.dismiss();
  expect(p1.cards.filter(({ record }) => record.undoneBy)).toEqual([]);

  await made.press("Undo");
  await p1.dialog.confirm();
  for (const { view } of [made, ...later])
    expect(view).toMatchObject({ undone: "Undone by Player1.", missed: undefined });
  expect(p1.world.all("Actor")).toEqual([]);
});

test("a card that comes while the question is open isn't taken back unasked", async ({ gm, p1 }) => {
  const made = await p1.act("street.create", null, { name: "Ada" });
  const ada = p1.user.character.uuid;
  await p1.act("street.save", ada);
  await gm.cardFor(made).press("Undo");
  await p1.act("street.damage", ada, { amount: 1 });
  expect(await gm.dialog.confirm()).toBeNull();
  expect(gm.cards.filter(({ record }) => record.undoneBy)).toEqual([]);
});

test("a player can't take back someone else's card that way, or learn what a private one was", async ({ gm, p1 }) => {
  const made = await p1.act("street.create", null, { name: "Ada" });
  gm.setMode("gm");
  await gm.act("street.attack", await thug(gm, "Assassin"), { targets: [p1.user.character.uuid] });
  expect(await made.undo({ withLater: true })).toBeNull();
  expect(p1.notices).toEqual([
    expect.stringMatching(/only a GM can undo them together: something that you can't see\.$/),
  ]);
  expect(await gm.cardFor(made).undo({ withLater: true })).not.toBeNull();
});

test("Mana that has been spent can't be given back to the place for nothing", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { abilities: { psyche: 20 }, mana: { value: 1, max: 3 } });
  const place = await currentPlace(gm, 6);
  const cast = () => p1.act("street.cast", ada, { item: p1.itemOf(ada, "Knock") });
  const seized = await p1.act("street.seize", ada, { amount: 2 });
  const [own, borrowed] = [await cast(), await cast()];

  expect(await seized.undo()).toBeNull();
  await seized.undo({ withLater: true });
  expect([own, borrowed].map(({ record }) => record.undoneBy)).toEqual(["", "Player1"]);
  gm.sees(ada, { [MANA]: 0 });
  gm.sees(place, { "system.pool.value": 6 });
});

test("wounds and healing undo singly, and every order ends where it began", async ({ gm }) => {
  for (const order of everyOrder([0, 1, 2, 3])) {
    const ada = await mage(gm, "Ada");
    const cards = [];
    for (const [verb, amount] of [
      ["damage", 3],
      ["heal", 3],
      ["damage", 5],
      ["heal", 2],
    ]) {
      cards.push(await gm.act(`street.${verb}`, ada, { amount }));
    }
    for (const at of order) expect(await cards[at].undo()).not.toBeNull();
    expect(gm.read(ada, HP), order.join()).toBe(6);
  }
});

test("an older card rests on a newer one if its request was answered after that", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 1, max: 6 } });
  gm.willRoll(d(4, 4));
  const blow = await gm.act("street.attack", await thug(gm), { targets: [ada] });
  const knockedOut = await gm.act("street.damage", ada, { amount: 6 });
  gm.willRoll(d(6, 1));
  const woken = await gm.act("street.downtime", ada);
  await p1.cardFor(blow).press("Take 4");

  await woken.undo({ withLater: true });
  expect([blow, knockedOut].map(({ record }) => record.undoneBy)).toEqual(["Gamemaster", ""]);
  gm.sees(ada, { [HP]: 0, statuses: ["senseless"] });
});

test("an outcome that later cards rest on can't be overruled from under them", async ({ gm }) => {
  const ada = await mage(gm, "Ada", undefined, { hp: { value: 1, max: 6 } });
  gm.willRoll(d(4, 4));
  const blow = await gm.act("street.attack", await thug(gm), { targets: [ada] });
  await blow.press("Take 4");
  gm.willRoll(d(6, 1));
  const woken = await gm.act("street.downtime", ada);

  expect(await blow.overrule({ verdict: 0 })).toBeNull();
  expect(gm.notices).toEqual([expect.stringContaining("Undo them first")]);
  await woken.undo();
  await blow.overrule({ verdict: 0 });
  gm.sees(ada, { [HP]: 1, statuses: [] });
});
