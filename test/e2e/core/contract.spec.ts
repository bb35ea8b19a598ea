// What the test host assumes of Foundry and the system relies on. Against Foundry, each failure is a difference.
import { WORLD_CONTRACT } from "../../memory/contract.ts";
import { HP, mage, thug } from "../street/cast.ts";
import { d, expect, test } from "../table/index.ts";

test("data is cleaned, clamped, or refused", async ({ gm, table }) => {
  const ada = await mage(gm, "Ada");
  const facts = await gm.run(async (uuid) => {
    const actor = foundry.utils.fromUuidSync(uuid);
    const after = async (path, value) => {
      await actor.update({ [path]: value }).catch(() => {});
      return foundry.utils.getProperty(actor._source, path);
    };
    return {
      cast: await after("system.level", "3"),
      clamped: await after("system.level", -2),
      trimmed: await after("system.nickname", " Ox "),
      word: await after("system.hp.value", "lots"),
      choice: await after("system.maleficence.save", "luck"),
      unknown: await after("system.luck", 7),
      list: (await after("flags.sorceries.list", [1, 2]), await after("flags.sorceries.list", [3])),
      merged: (await after("flags.sorceries.map", { a: 1 }), await after("flags.sorceries.map", { b: 2 })),
    };
  }, ada);
  const kept = { word: 6, choice: "body", unknown: undefined };
  expect.soft(facts).toEqual({ cast: 3, clamped: 0, trimmed: "Ox", ...kept, list: [3], merged: { a: 1, b: 2 } });
  expect(table.problems.splice(0).join()).toContain("validation errors");
});

test("a chosen id is kept, and an update has reached its own client when it resolves", async ({ gm, p1 }) => {
  const facts = await gm.run(async () => {
    const id = foundry.utils.randomID();
    const actor = await Actor.implementation.create({ _id: id, name: "Ada", type: "streetMage" }, { keepId: true });
    await actor.update({ name: "Bea" });
    return { uuid: actor.uuid, kept: actor.id === id, name: game.actors.get(id).name };
  });
  expect.soft(facts).toMatchObject({ kept: true, name: "Bea" });
  await p1.sees(facts.uuid, { name: "Bea", visible: false });
});

test("players can write their own actor and User, but nothing of anyone else's", async ({ gm, p1, table }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo")];
  const card = `ChatMessage.${await gm.act("street.save", bo)}`;
  await p1.sees(card, { visible: true });
  const allowed = await p1.run(
    async ([own, other, message]) => {
      const works = (write) => write().then(Boolean, () => false);
      const find = foundry.utils.fromUuidSync;
      return {
        own: await works(() => find(own).update({ name: "Bea" })),
        flag: await works(() => game.user.setFlag("sorceries", "drafts", { test: "x" })),
        other: await works(() => find(other).update({ name: "Bea" })),
        message: await works(() => find(message).update({ content: "Mine" })),
        create: await works(() => Actor.implementation.create({ name: "Cat", type: "streetMage" })),
        setting: await works(() => game.settings.set("sorceries", "streetPlace", "x")),
      };
    },
    [ada, bo, card],
  );
  expect.soft(allowed).toEqual({ own: true, flag: true, other: false, message: false, create: false, setting: false });
  table.problems.splice(0);
});

test("the socket names the sender, carries JSON, and has no echo", async ({ gm, p1 }) => {
  for (const seat of [gm, p1]) {
    await seat.do(() => {
      globalThis.heard = [];
      const note = (data, id) => data.contract && heard.push([data, game.users.get(id)?.name]);
      if (!globalThis.isListening) game.socket.on("system.sorceries", note);
      globalThis.isListening = true;
    });
  }
  await p1.do(() => game.socket.emit("system.sorceries", { contract: 1, lost: undefined }));
  await expect.poll(() => gm.run(() => heard)).toEqual([[{ contract: 1 }, "Player1"]]);
  await gm.do(() => game.socket.emit("system.sorceries", { contract: 2 }));
  await expect.poll(() => p1.run(() => heard)).toEqual([[{ contract: 2 }, "Gamemaster"]]);
  expect.soft(await p1.run(() => game.users.activeGM.name)).toBe("Gamemaster");
});

test("a whisper reaches every client, and shows others a stub only if it has rolls", async ({ gm, p1 }) => {
  const [plain, rolled] = await gm.run(async () => {
    const whisper = [game.user.id];
    const rolls = [JSON.stringify(await new Roll("1d6").evaluate())];
    const made = await ChatMessage.implementation.createDocuments([
      { whisper, content: "Psst" },
      { whisper, rolls },
    ]);
    return made.map(({ uuid }) => uuid);
  });
  await p1.sees(plain, { content: "Psst", visible: false });
  await p1.sees(rolled, { visible: true, isContentVisible: false });
});

test("a roll's faces follow the random numbers, and its JSON keeps only its class and options", async ({ gm }) => {
  await gm.willRoll(d(20, 1), d(6, 6, 2));
  const facts = await gm.run(async () => {
    const SaveRoll = CONFIG.Dice.rolls.find(({ name }) => name === "SaveRoll");
    const roll = Object.assign(await new SaveRoll("1d20 + 2d6", {}, { score: 9 }).evaluate(), { extra: 1 });
    const copy = Roll.fromJSON(JSON.stringify(roll));
    const least = await new Roll("2d6 + 1").evaluate({ minimize: true });
    return [
      copy.constructor.name,
      copy.faces,
      copy.options.score,
      copy.extra,
      least.total,
      least.dice[0].results.length,
    ];
  });
  expect.soft(facts).toEqual(["SaveRoll", [[1], [6, 2]], 9, undefined, 3, 2]);
});

test("an unlinked token stores only its own differences, and is found by uuid", async ({ gm }) => {
  const original = await thug(gm);
  const copy = await gm.placeToken(original);
  await gm.update(copy, { [HP]: 1 });
  await gm.update(original, { "system.level": 4 });
  await gm.sees(copy, { [HP]: 1, "system.level": 4, id: await gm.read(original, "id") });
  await gm.sees(original, { [HP]: 5 });
  const delta = await gm.run((uuid) => foundry.utils.fromUuidSync(uuid).token.toObject().delta.system, copy);
  expect.soft(delta).toEqual({ hp: { value: 1 } });
});

test("a template's part needs one root, and only core's helpers exist", async ({ gm, table }) => {
  const facts = await gm.run(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class NoRoot extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { part: { template: "systems/sorceries/templates/core/tags.hbs" } };
    }
    const failure = await new NoRoot().render({ force: true }).then(() => "", String);
    const has = (name) => name in Handlebars.helpers;
    return {
      failure,
      ours: ["localize", "eq", "ne", "and", "or", "checked", "selectOptions"].every(has),
      add: has("add"),
    };
  });
  expect.soft(facts).toEqual({ failure: expect.stringContaining("single HTML element"), ours: true, add: false });
  table.problems.splice(0);
});

test("the sidebar and a message have the elements that the system adds to", async ({ gm }) => {
  await gm.create("Combat", { active: true, combatants: [{ name: "Ada" }] });
  await gm.create("ChatMessage", { content: "Hello" });
  await expect.soft(gm.card.locator(".message-content")).toHaveText("Hello");
  await expect.soft((await gm.sidebar("actors")).locator(".directory-header")).toBeVisible();
  const tracker = await gm.sidebar("combat");
  await expect.soft(tracker.locator(".combat-tracker-header")).toBeVisible();
  await expect.soft(tracker.locator("[data-combatant-id] .token-name")).toContainText("Ada");
});

test("Foundry's World keeps the contract that the one in memory does", async ({ gm }) => {
  for (const { says, play, gives } of WORLD_CONTRACT) {
    expect.soft(await gm.run(`({ ${play} }.play)(game.system.world)`), says).toEqual(gives);
  }
});
