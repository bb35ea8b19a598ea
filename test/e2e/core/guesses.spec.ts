// The opposite mode would prove nothing if a guess came out the same both ways.
import { type Guess, GUESSES } from "../../host/common/guesses.ts";
import { mage } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";
import type { Table } from "../table/table.ts";

/** Runs in the GM's browser. */
async function asGm(uuid: string) {
  const ada = foundry.utils.fromUuidSync(uuid);
  const rejects = (write) =>
    write.then(
      () => false,
      () => true,
    );
  const given = { name: "Ada", flags: { world: { a: 1 } } };
  await ada.update(given);
  await ada.update({ "system.level": 2.5 }).catch(() => {});
  const { id: _id } = await Item.create({ name: "Knife", type: "streetGear" });

  const cards = ["a", "b", "c", "d", "e", "f", "g", "h"].map((name, index) => ({ name, sort: -index }));
  const deck = await Cards.create({ name: "Deck", type: "deck", cards });
  const firstAvailable = deck.availableCards[0]._source.name;
  const posted = game.messages.size;
  await deck.shuffle();
  const cardsAnnounce = game.messages.size > posted;

  const combatants = ["a", "b", "c"].map((name) => ({ _id: name.repeat(16), name, initiative: 1 }));
  const combat = await Combat.create({ round: 1, turn: 0, combatants: [...combatants, { actorId: ada.id }] });
  const first = combat.combatant;
  const compare = combat._sortCombatants;
  let sortIsUnbound;
  combat._sortCombatants = function (a, b) {
    sortIsUnbound = this !== combat;
    return compare(a, b);
  };
  await first.update({ initiative: -1 });
  const turnFollowsCombatant = combat.combatant === first;
  await combat.update({ turn: 0 });
  const starts = [];
  combat._onStartTurn = async (_combatant, context) => starts.push(context);
  for (const turn of [2, 1]) await combat.update({ turn }).then(() => new Promise((done) => setTimeout(done)));

  const table = await RollTable.create({ name: "Table", formula: "1d1", results: [{ range: [1, 1] }] });
  const roll = await new Roll("1d1").evaluate();
  const box = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  box.append(
    Object.assign(document.createElement("style"), { textContent: "@layer system { .probe { display: flex } }" }),
  );
  box.className = "probe";
  return {
    badDataResolves: !(await rejects(ada.update({ "system.level": "lots" }))),
    integersRound: ada.system.level === 3,
    argumentsSurvive: given.flags?.world.a === 1,
    takenIdReplaces: !!(await Item.create({ _id, name: "Fork", type: "streetGear" }, { keepId: true })),
    shuffleOnlySorts: firstAvailable === "a",
    cardsAnnounce,
    tiesById: first.name === "a",
    sortIsUnbound,
    turnFollowsCombatant,
    turnEventsForwards: starts.at(-1).turn === 2,
    skippedTurnsAreSilent: !starts.some(({ skipped }) => skipped),
    statusIsPermanent: !(await ada.toggleStatusEffect("prone")).isTemporary,
    tablesRollAgain: (await table.roll({ roll })).roll !== roll,
    markupIsBare: !document.querySelector("#combat .unknown"),
    coreStylesIntrude: getComputedStyle(box.appendChild(document.createElement("button"))).display !== "inline-block",
    systemDisplayWins: getComputedStyle(box).display === "flex",
  };
}

/** Runs in the browser of the player who owns that actor, after `asGm`. */
async function asPlayer(uuid: string) {
  const ada = foundry.utils.fromUuidSync(uuid);
  const fails = (write) =>
    write.then(
      (done) => !done,
      () => true,
    );
  const [combat] = game.combats;
  const blind = await ChatMessage.create({ content: "Hm", blind: true, whisper: [game.user.id] });
  let turnEventsOnGm = true;
  combat._onStartTurn = async () => (turnEventsOnGm = false);
  await combat.update({ turn: 3 });
  return {
    refusalRejects: await Actor.create({ name: "Cat", type: "streetMage" }).then(
      () => false,
      () => true,
    ),
    turnEventsOnGm,
    playersCreateNothing: await fails(Item.create({ name: "Spoon", type: "streetGear" })),
    playersCannotShare: await fails(ada.update({ "ownership.default": 2 })),
    playersOnlyTakeTurns: await fails(combat.update({ sort: 1 })),
    playersFlagCombatants: !(await fails(combat.getCombatantsByActor(ada)[0].setFlag("world", "a", 1))),
    cardsNeedOwners: await fails(game.cards.getName("Deck").cards.contents[0].update({ drawn: true })),
    blindHidesOnlyRolls: blind.isContentVisible,
    playersKeepTheirActors: await fails(ada.delete()),
  };
}

async function ofQueries(table: Table, gm: Seat, p1: Seat) {
  const tabs = [gm, await table.join("Gamemaster")];
  for (const tab of [...tabs, p1])
    await tab.do(() => (CONFIG.queries.probe = (_data, { user }) => (globalThis.asked = { anonymous: !user })));
  const { anonymous } = await p1.run(() => game.users.activeGM.query("probe", {}));
  // Whatever was sent to a tab before this message has reached it by now.
  const whisper = await p1.run(async () => (await ChatMessage.create({ whisper: [game.user.id] })).uuid);
  for (const tab of tabs) await tab.sees(whisper, { documentName: "ChatMessage" });
  return {
    queryIsAnonymous: anonymous,
    everyTabIsQueried: await tabs[1]!.run(() => !!globalThis.asked),
    gmMissesWhispers: !(await gm.read(whisper, "visible")),
  };
}

async function ofSheets(gm: Seat, p1: Seat) {
  const bo = await gm.create("Actor", { name: "Bo", type: "streetMage" }, { default: 2 });
  await p1.open(bo);
  const sheet = await gm.open(bo);
  await sheet.locator("nav [data-tab=life]").click();
  await gm.writeIn(sheet.locator("prose-mirror"), "Unsaved", { save: false });
  return {
    onlyV14DisablesButtons: await p1.run((uuid) => {
      const { sheet: app } = foundry.utils.fromUuidSync(uuid);
      const button = app.window.content.appendChild(document.createElement("button"));
      app._toggleDisabled(true);
      return button.disabled;
    }, bo),
    onlyV14EditorSaves: await sheet.locator("prose-mirror").evaluate((editor) => {
      let isSaved = false;
      editor.addEventListener("save", () => (isSaved = true));
      editor.remove();
      return isSaved;
    }),
    detachKeepsElement: await gm.run(async (uuid) => {
      const { sheet: app } = foundry.utils.fromUuidSync(uuid);
      let isRendered = false;
      const render = app.render.bind(app);
      app.render = (...args) => ((isRendered = true), render(...args));
      await app.detachWindow();
      return !isRendered;
    }, bo),
  };
}

for (const opposite of [[], GUESSES] as Guess[][]) {
  test(`the host can make each guess ${opposite.length ? "the other way" : "its usual way"} @host @v14`, async ({
    ownWorld,
  }) => {
    const { table } = await ownWorld({ opposite, record: false });
    const [gm, p1] = [await table.join("Gamemaster"), await table.join("Player1")];
    const ada = await mage(gm, "Ada", "Player1");
    const found = { ...(await gm.run(asGm, ada)), ...(await ofSheets(gm, p1)) };
    Object.assign(found, await p1.run(asPlayer, ada), await ofQueries(table, gm, p1));
    expect(found).toEqual(Object.fromEntries(GUESSES.map((name) => [name, opposite.length === 0])));
    table.problems.splice(0);
  });
}
