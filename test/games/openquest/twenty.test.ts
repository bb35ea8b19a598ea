// What each of the twenty spells leaves.
import { actionWithId, choosingFor, formOf } from "../../../src/engine/index.ts";
import { SPELLS } from "../../../src/games/openquest/spells/kinds";
import { answersOn, castAt, expect, person, shownOn, sorcerer, startFight, test, use } from "./play.ts";

test("each spell rests on its caster, its target or nobody, with its own icon and a line", async ({ gm }) => {
  const resting = { caster: [] as string[], target: [] as string[], nobody: [] as string[] };
  const icons = new Set();
  for (const kind of SPELLS) {
    const [ada, bo] = [await sorcerer(gm, kind), await person(gm, "Bo")];
    await use(gm, "cast", ada, kind, { at: [bo] });
    if (answersOn(gm.card).includes("Let it land")) await gm.card.press("Let it land");
    const [own, theirs] = [ada, bo].map((uuid) => shownOn(gm, uuid).find(({ name }) => name === kind));
    resting[own ? "caster" : theirs ? "target" : "nobody"].push(kind);
    const shown = own ?? theirs;
    if (shown) expect([shown.lines.length, icons.has(shown.img)]).toEqual([1, false]);
    icons.add(shown?.img);
  }
  expect(resting).toEqual({
    caster: ["animate", "project", "scry", "sense", "shape", "ward"],
    target: ["affliction", "compel", "direct", "focus", "fool", "heal", "pain", "protect", "sleep", "live"],
    nobody: ["blast", "divine", "question", "prestidigitate"],
  });
});

test("Fool records its two senses, and takes no other number", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Fool"), await person(gm, "Bo")];
  expect(await use(gm, "cast", ada, "Fool", { senses: ["smell"] })).toBeNull();
  expect(gm.notices.at(-1)).toContain("two senses");
  await castAt(gm, ada, "Fool", bo, { senses: ["touch", "smell"] });
  expect(gm.card.text).toContain("Senses fooled: Smell and Touch");
  expect(shownOn(gm, bo)).toMatchObject([
    { lines: ["Senses fooled: Smell and Touch"], source: "Ada", left: "1 round left" },
  ]);
});

test("Scry asks for the belonging, from a spell or an item", async ({ gm }) => {
  const ada = await sorcerer(gm, "Scry");
  const dialog = await gm.open("openquest.cast", ada, { item: gm.itemOf(ada, "Scry") });
  expect(await dialog.text()).toContain("Scry needs a belonging");
  expect(await dialog.set({ belonging: "A glove" }).text()).not.toContain("Scry needs a belonging");
  await dialog.confirm();
  expect(shownOn(gm, ada)[0].lines).toEqual(["Through: A glove"]);
  await gm.act("openquest.cast", ada, {
    item: await gm.give(ada, "openquest-talismans", "Jealous Glass"),
    belonging: "A key",
  });
  expect(shownOn(gm, ada)).toMatchObject([{ name: "Jealous Glass", lines: ["Through: A key"] }]);
});

test("Animate, Compel and Shape Element record what they work on", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Animate", "Compel", "Shape"), await person(gm, "Bo")];
  const blend = ["Animate", "Shape"].map((name) => gm.itemOf(ada, name));
  await castAt(gm, ada, "Compel", bo, { blend, emotion: "Dread", object: "A spoon" });
  expect(shownOn(gm, ada).flatMap(({ lines }) => lines)).toEqual(["Moves: A spoon", "Element: Fire"]);
  expect(shownOn(gm, bo)[0].lines).toEqual(["Feeling: Dread"]);
});

test("the GM alone answers Divine and Question", async ({ gm, p1 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", ["Divine", "Question"]), await person(gm, "Bo", "Player2")];
  await use(p1, "cast", ada, "Divine", { question: "Will it rain?" });
  expect([answersOn(p1.card), answersOn(gm.card)]).toEqual([[], ["Yes", "No"]]);
  await gm.card.press(/^No$/);
  expect(p1.card.text).toMatch(/Asks: Will it rain\?.*The spirits answer.*No/s);

  await use(p1, "cast", ada, "Question", { question: "Who did it?", at: [bo] });
  expect(p1.card.text).toContain("only on a corpse");
  await gm.card.press("Answer…");
  await gm.dialog.set({ reply: "The verger." }).confirm();
  expect(p1.card.text).toContain("The verger.");
});

test("Sleep sleeps until its time is up, and warns of a target in a fight", async ({ gm, table }) => {
  const [ada, bo] = [await sorcerer(gm, "Sleep"), await person(gm, "Bo")];
  await castAt(gm, ada, "Sleep", bo, { duration: 60 });
  expect(gm.card.text).not.toContain("in a fight");
  gm.sees(bo, { statuses: ["openquestAsleep"] });
  await table.advanceTime(60);
  gm.sees(bo, { statuses: [] });
  await startFight(gm, bo);
  await castAt(gm, ada, "Sleep", bo);
  expect(gm.card.text).toContain("this one is in a fight");
});

test("the Sense spell reaches magic that is far away", async ({ gm }) => {
  const ada = await sorcerer(gm, "Sense");
  await gm.placeToken(ada);
  await person(gm, "Hermit", undefined, ["Blast"], { potent: true });
  expect((await gm.act("openquest.sense", ada))!.text).not.toContain("Hermit");
  await use(gm, "cast", ada, "Sense");
  expect((await gm.act("openquest.sense", ada))!.text).toMatch(/Hermit\s*Potent sorcerer/);
});

test("an unknown item's dialog doesn't ask a player for what its spell needs", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1");
  const item = await gm.give(ada, "openquest-talismans", "Jealous Glass");
  const fieldsFor = (seat) =>
    formOf(
      actionWithId("openquest.cast"),
      choosingFor(seat, actionWithId("openquest.cast"), seat.world.find(ada), { item, blend: [] }),
    ).map(({ name }) => name);
  expect([fieldsFor(gm), fieldsFor(p1)]).toEqual([["belonging", "at"], ["at"]]);
});
