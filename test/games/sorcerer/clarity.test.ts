// What a player who has read nothing can tell from the screen.
import { test as plainly } from "vitest";
import { picturesFor, usualPicture } from "../../../src/games/sorcerer/demons/pictures.ts";
import { ABILITIES, desiresOf } from "../../../src/games/sorcerer/demons/rules.ts";
import { freeSpot } from "../../../src/games/sorcerer/diagram-spots.ts";
import { localize } from "../../../src/games/sorcerer/strings.ts";
import { expect } from "../../memory/index.ts";
import { ability, demon, lockRound, playSupplements, pool, sizesOn, sorcerer, test, thug } from "./helpers.ts";

test("the two kinds of penalty are called wounds", async ({ gm, p1 }) => {
  const dialog = await p1.open("sorcerer.harm", await sorcerer(gm, "Ada", "Player1"), { victories: 1 });
  expect(await dialog.text()).toMatch(/Next-action wounds.*Lasting wounds/s);
});

test("an answer's percentage says what it is the chance of", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const answers = () => p1.card.view.steps.at(-1).answers.map(({ label, odds }) => `${label}: ${odds}`);
  await lockRound(gm, [foe, { move: "attack", targets: [ada] }, 2], [ada, { move: "aim" }, 3]);
  await gm.act("sorcerer.resolve", foe);
  expect(answers().slice(0, 2)).toEqual([
    expect.stringMatching(/^Drop my action, and defend with Stamina: [\d.]+% to fend it off$/),
    "Keep my action, and defend with 1 die: 0% to fend it off",
  ]);
  await gm.act("sorcerer.roll", foe, { targets: [ada] });
  expect(answers()[0]).toMatch(/^Will: [\d.]+% to win$/);
});

/** Ada's attack meets 2 dice, after this has happened to her since she rolled. */
async function lateBlow(gm, since: object) {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await lockRound(gm, [ada, { move: "attack", against: 2 }, 3]);
  await gm.update(ada, { system: since });
  await gm.act("sorcerer.resolve", ada);
}

test("a card says why wounds have handed dice to the other side", async ({ gm, p2 }) => {
  await lateBlow(gm, { next: 1, lasting: 1 });
  expect(sizesOn(p2.card)).toEqual([3, 4]);
  expect(p2.card.text).toContain("Ada was wounded after rolling, so the other side has 2 more dice.");
});

test("only a GM is told how many dice a demon's wounds and fright hand over", async ({ gm, p1 }) => {
  await lateBlow(gm, { next: 4, lasting: 1, veiled: 5, shaken: 1 });
  expect(gm.card.text).toMatch(/has 5 more dice.*shaken after rolling, so the other side has 1 more die/s);
  expect(p1.card.text).toContain("Ada was wounded after rolling, so the other side has more dice.");
  expect(p1.card.text).not.toMatch(/\d more d/);
});

test("a card says why an empty pool hands dice over, unless it is a demon's", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await p1.act("sorcerer.roll", ada, { score: "lore", targets: [await thug(gm)] });
  await gm.card.press(/^Lore/);
  expect(p1.card.text).toContain("Thug has a pool under 1, so the other side has 1 more die.");
  await p1.act("sorcerer.contain", ada, { targets: [await demon(gm, "Moth", { punished: 4 })] });
  expect([gm, p1].map(({ card }) => card.text.includes("Moth has a pool under 1"))).toEqual([true, false]);
});

test("a GM's new demon offers to be opened to Contact, and can then be picked", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const canPick = async () => (await (await p1.open("sorcerer.contact", ada)).text()).includes("Vesper");
  const made = await gm.act("sorcerer.createDemon", null, { demonName: "Vesper", known: false });
  const vesper = gm.world.all("Actor").find(({ name }) => name === "Vesper").uuid;
  expect([await canPick(), await p1.act("sorcerer.reveal", vesper)]).toEqual([false, null]);

  await made.press("Open to Contact");
  await gm.dialog.confirm();
  const opened = gm.card;
  gm.sees(vesper, { "system.presence": "beyond", hasPlayerOwner: false });
  expect([await canPick(), await gm.act("sorcerer.reveal", vesper)]).toEqual([true, null]);
  await opened.undo();
  gm.sees(vesper, { "system.presence": "present", "_source.ownership.default": 0 });
  expect(await canPick()).toBe(false);
});

test("a new angel has wings, and a picture that was chosen stays", async ({ gm }) => {
  await gm.act("sorcerer.createDemon", null, { origin: "angel" });
  const [{ name, img, prototypeToken }] = gm.world.all("Actor");
  expect([name, img, prototypeToken.texture.src]).toEqual(["Angel", expect.stringContaining("angel-wings"), img]);
  expect(picturesFor("angel", { usual: usualPicture("demon"), chosen: "mine.png" })).toEqual({ usual: img });
  expect(picturesFor("undead", { usual: img })).toEqual({ usual: expect.stringContaining("daemon-skull") });
});

test("each new Token has a name of its own", async ({ gm, p1 }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const vessel of ["", "", "Jam jar"]) {
    p1.willRoll(pool(3, 9), pool(1));
    await p1.act("sorcerer.trap", ada, { against: 1, vessel });
  }
  const names = gm.world.find(ada).items.contents.map(({ name }) => name);
  expect(names).toEqual(["A stranger's life", "A stranger's life (2)", "Jam jar"]);
});

plainly("new diagram entries keep clear of each other, and never share a spot", () => {
  const spots = [];
  while (spots.length < 50) spots.push(freeSpot(spots, { x: 50, y: 22 }));
  const first = spots.slice(0, 24);
  const overlaps = (a, b) => a !== b && Math.abs(a.x - b.x) < 40 && Math.abs(a.y - b.y) < 9;
  expect(first.filter((a) => first.some((b) => overlaps(a, b)))).toEqual([]);
  expect(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size).toBe(50);
  expect(freeSpot([{ x: 50, y: 22 }], { x: 31, y: 77 })).toEqual({ x: 31, y: 77 });
});

test("each ability's dialog says what it does", async ({ gm }) => {
  const foe = await thug(gm);
  for (const effect of ABILITIES) {
    const moth = await demon(gm, "Moth", {}, [ability(effect)]);
    const dialog = await gm.open("sorcerer.use", moth, effect === "hold" ? { targets: [foe] } : {});
    expect(await dialog.text()).toContain(localize(`about.${effect}`));
  }
});

test("an ability's own description is in its dialog, but a demon's only for a GM", async ({ gm, p1 }) => {
  const description = "<p>It bites.</p>";
  const ada = await sorcerer(gm, "Ada", "Player1", {}, [ability("daze", { description, dice: 3 })]);
  const moth = await demon(gm, "Moth", { master: ada }, [ability("hold", { description, conferred: true })]);
  const read = async (seat, item) => (await seat.open("sorcerer.use", ada, { item })).text();
  expect(await read(p1, gm.itemOf(ada, "daze"))).toContain("It bites.");
  expect(await read(gm, gm.itemOf(moth, "hold"))).toContain("It bites.");
  const masters = await read(p1, gm.itemOf(moth, "hold"));
  expect(masters).toContain("One Hold stops their feet");
  expect(masters).not.toContain("It bites.");
});

test("a card claims no Humanity and no healing that nobody lost or gained", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { cap: 4 }, [ability("vitality", { dice: 2 })]);
  const bo = await sorcerer(gm, "Bo", "Player2", { humanity: 0 });
  gm.willRoll(pool(1, 1), pool(4, 9));
  expect((await gm.act("sorcerer.check", bo, { against: 3 })).text).toContain("Bo has no Humanity left to lose");
  gm.willRoll(pool(4, 9), pool(4, 2));
  expect((await gm.act("sorcerer.gain", ada)).text).toContain("Ada gains nothing");
  expect((await gm.act("sorcerer.use", ada)).text).toContain("There are no wounds to close");
  expect((await gm.act("sorcerer.heal", ada)).text).toContain("Nothing to heal");

  await (await gm.act("sorcerer.harm", bo, { lasting: 20 })).press("sorcerer.die");
  expect((await gm.act("sorcerer.heal", bo)).text).toContain("Nothing to heal");
  gm.sees(bo, { "system.lasting": 20 });
});

test("a card's chips call wounds wounds", async ({ gm }) => {
  const { text } = await gm.act("sorcerer.harm", await sorcerer(gm, "Ada", "Player1"), { next: 1, lasting: 2 });
  expect(text).toMatch(/\+1 Next-action wounds.*\+2 Lasting wounds/s);
});

test("a Desire is picked from a list, which has Final Rest only for the Undead", () => {
  const usual = ["Mayhem", "Mischief", "Corruption", "Power", "Pleasure", "Artistry", "Knowledge", "Competition"];
  expect([desiresOf("demon"), desiresOf("undead")]).toEqual([usual, [...usual, "Final Rest"]]);
});
