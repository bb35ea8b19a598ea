// What the engine counts on from any World. contract.test.ts plays it in memory, and test/e2e/core/contract.spec.ts
// on Foundry's documents. Each `play` is sent to a browser as text, so it can use nothing but the world that it is given.

interface Clause {
  says: string;
  play(world: any): Promise<unknown>;
  gives: unknown;
}

export const WORLD_CONTRACT: Clause[] = [
  {
    says: "a new document keeps its id and those within it, gets its model's defaults, and is found until it is deleted",
    async play(world) {
      const [id, itemId] = [world.newId(), world.newId()];
      const items = [{ _id: itemId, name: "Brick", type: "streetSpell" }];
      await world.create("Actor", null, [{ _id: id, name: "Ada", type: "streetMage", items }]);
      const [ada, brick] = [world.find(`Actor.${id}`), world.find(`Actor.${id}.Item.${itemId}`)];
      const made = {
        ids: [/^[a-zA-Z0-9]{16}$/.test(id), id === itemId],
        actor: [ada.documentName, ada.name, ada.pack, ada.token, ada._source.system.level, ada.system.conditions],
        token: [ada.prototypeToken.name, ada.prototypeToken.texture.src === ada.img],
        item: [brick.name, brick.actor === ada, ada.items.get(itemId) === brick, typeof brick._stats.compendiumSource],
        isListed: world.all("Actor").includes(ada),
      };
      await world.delete([ada]);
      const missing = [ada.uuid, brick.uuid, "", undefined, "Actor.", "Nothing.here"].map((uuid) => world.find(uuid));
      return { ...made, missing, staysListed: world.all("Actor").includes(ada) };
    },
    gives: {
      ids: [true, false],
      actor: ["Actor", "Ada", null, null, 1, []],
      token: ["Ada", true],
      item: ["Brick", true, true, "object"],
      isListed: true,
      missing: [null, null, null, null, null, null],
      staysListed: false,
    },
  },
  {
    says: "an update is cleaned, merges objects, replaces lists, and changes neither what it was given nor a copy",
    async play(world) {
      const ids = [world.newId(), world.newId()];
      await world.create(
        "Actor",
        null,
        ids.map((_id) => ({ _id, name: "Ada", type: "streetMage" })),
      );
      const [ada, bo] = ids.map((id) => world.find(`Actor.${id}`));
      const copy = ada.toObject();
      const changes = { name: "Bea", "system.nickname": " Ox ", "flags.sorceries": { list: [1, 2], map: { a: 1 } } };
      await world.update([{ document: ada, changes }]);
      await world.update([
        {
          document: ada,
          changes: { "flags.sorceries.list": [3], "flags.sorceries.map": { b: 2 }, "system.level": -2 },
        },
        { document: bo, changes: { "system.level": "3" } },
      ]);
      const { system, flags, prototypeToken } = ada._source;
      return [
        system.nickname,
        system.level,
        bo.system.level,
        flags.sorceries,
        prototypeToken.name,
        copy.name,
        Object.keys(changes).length,
      ];
    },
    gives: ["Ox", 0, 3, { list: [3], map: { a: 1, b: 2 } }, "Bea", "Ada", 3],
  },
  {
    says: "effects change what is prepared and never what is stored, and a status is on once or off",
    async play(world) {
      const id = world.newId();
      await world.create("Actor", null, [{ _id: id, name: "Ada", type: "streetMage" }]);
      const ada = world.find(`Actor.${id}`);
      const change = { key: "system.abilities.body", value: "4" };
      const isV13 = globalThis.game.release?.generation < 14;
      const effect = isV13
        ? { changes: [{ ...change, mode: 2 }] }
        : { system: { changes: [{ ...change, type: "add" }] } };
      await world.create("ActiveEffect", ada, [{ _id: world.newId(), name: "Strong", ...effect }]);
      const seen = [];
      for (const isOn of [true, true, false]) {
        await world.setStatus(ada, "senseless", isOn);
        seen.push([[...ada.statuses], ada._source.effects.length]);
      }
      return [
        ada.system.abilities.body,
        ada._source.system.abilities.body,
        seen,
        ["senseless", "dead"].map((each) => world.statusName(each)),
      ];
    },
    gives: [
      14,
      10,
      [
        [["senseless"], 2],
        [["senseless"], 2],
        [[], 1],
      ],
      ["Senseless", "Dead"],
    ],
  },
  {
    says: "rights come from a user's own level or the default, an item's from its actor, and a GM has them all",
    async play(world) {
      const [gm, p1, p2] = ["Gamemaster", "Player1", "Player2"].map((name) =>
        world.all("User").find((user) => user.name === name),
      );
      const id = world.newId();
      const items = [{ _id: world.newId(), name: "Brick", type: "streetSpell" }];
      await world.create("Actor", null, [
        { _id: id, name: "Ada", type: "streetMage", items, ownership: { default: 1 } },
      ]);
      const ada = world.find(`Actor.${id}`);
      const wasPlayers = ada.hasPlayerOwner;
      await world.update([{ document: ada, changes: { [`ownership.${p1.id}`]: 3 } }]);
      await world.update([{ document: p1, changes: { character: id } }]);
      const levels = (document) =>
        [gm, p1, p2].map(
          (user) => ["LIMITED", "OBSERVER", "OWNER"].filter((level) => document.testUserPermission(user, level)).length,
        );
      return [
        levels(ada),
        levels(ada.items.contents[0]),
        wasPlayers,
        ada.hasPlayerOwner,
        p1.character === ada,
        [gm.isGM, p1.isGM, gm.active, world.hasActiveGm],
      ];
    },
    gives: [[3, 3, 1], [3, 3, 1], false, true, true, [true, false, true, true]],
  },
  {
    says: "an unlinked token's actor is its own, follows the original elsewhere, and is gone once the token is linked",
    async play(world) {
      const [id, tokenId, itemId] = [world.newId(), world.newId(), world.newId()];
      await world.create("Actor", null, [{ _id: id, name: "Thug", type: "streetNpc", system: { hp: { value: 5 } } }]);
      await world.create("Token", world.activeScene, [
        { _id: tokenId, name: "Stranger", actorId: id, actorLink: false },
      ]);
      const [original, token] = [world.find(`Actor.${id}`), world.activeScene.tokens.get(tokenId)];
      const uuid = `${world.activeScene.uuid}.Token.${tokenId}.Actor.${id}`;
      await world.update([{ document: world.find(uuid), changes: { "system.hp.value": 1 } }]);
      await world.create("Item", world.find(uuid), [{ _id: itemId, name: "Knife", type: "streetWeapon" }]);
      await world.update([{ document: world.find(`${uuid}.Item.${itemId}`), changes: { name: "Shiv" } }]);
      await world.setStatus(world.find(uuid), "senseless", true);
      await world.update([{ document: original, changes: { "system.level": 4 } }]);
      const look = ({ system, items, statuses }) => [
        system.hp.value,
        system.level,
        items.contents.map(({ name }) => name),
        [...statuses],
      ];
      const unlinked = [
        look(token.actor),
        look(original),
        token.actor.uuid === uuid,
        token.actor.token === token,
        token.hidden,
      ];
      await world.update([{ document: token, changes: { actorLink: true } }]);
      return [...unlinked, token.actor === original, world.find(uuid), await world.load(uuid)];
    },
    gives: [[1, 4, ["Shiv"], ["senseless"]], [5, 4, [], []], true, true, false, true, null, null],
  },
  {
    says: "a fight orders its turns by initiative, with the unrolled last, and keeps the turn where it is told to",
    async play(world) {
      const [id, actorId] = [world.newId(), world.newId()];
      await world.create("Actor", null, [{ _id: actorId, name: "Ada", type: "streetMage" }]);
      await world.create("Combat", null, [{ _id: id }]);
      const combat = world.find(`Combat.${id}`);
      const places = [{ name: "Late" }, { name: "Slow", initiative: -1 }, { name: "Ada", initiative: 9, actorId }];
      await world.create(
        "Combatant",
        combat,
        places.map((place) => ({ _id: world.newId(), ...place })),
      );
      const state = () => [combat.started, combat.turns.map(({ name }) => name).join(), combat.turn];
      const [before, [ada]] = [state(), combat.turns];
      await world.update([{ document: combat, changes: { round: 1, turn: 0 } }]);
      await world.update([{ document: ada, changes: { initiative: -5 } }], { keepTurn: 0 });
      return [before, state(), combat.combatant.name, ada.actor.name, ada.parent === combat];
    },
    gives: [[false, "Ada,Slow,Late", null], [true, "Slow,Ada,Late", 0], "Slow", "Ada", true],
  },
  {
    says: "tables, journals and decks keep the ids of what they hold, which can be changed and deleted together",
    async play(world) {
      const held = {
        RollTable: ["results", "TableResult"],
        JournalEntry: ["pages", "JournalEntryPage"],
        Cards: ["cards", "Card"],
      };
      const seen = [];
      for (const [kind, [key, childKind]] of Object.entries(held)) {
        const [id, ...childIds] = [1, 2, 3, 4].map(() => world.newId());
        const children = childIds.map((_id) => ({ _id, name: "Old", ...(kind === "RollTable" && { range: [1, 1] }) }));
        await world.create(kind, null, [
          { _id: id, name: kind, ...(kind === "Cards" && { type: "deck" }), [key]: children },
        ]);
        const [first, ...others] = childIds.map((child) => world.find(`${kind}.${id}.${childKind}.${child}`));
        await world.update([first, ...others].map((document) => ({ document, changes: { name: "New" } })));
        await world.delete(others);
        seen.push(world.find(`${kind}.${id}`)[key].contents.map(({ _source }) => _source.name));
      }
      return seen;
    },
    gives: [["New"], ["New"], ["New"]],
  },
  {
    says: "a compendium's entry can be loaded and copied, and is never found in the world",
    async play(world) {
      const { uuid } = world.packEntries("streetSpell").find(({ name }) => name === "Wet Floor");
      const spell = await world.load(uuid);
      const copy = world.dataForCopy(spell);
      return {
        spells: world.packEntries("streetSpell").length,
        entry: [
          spell.name,
          spell.pack,
          spell.uuid === uuid,
          world.find(uuid),
          await world.load(uuid.replace(/\w+$/, "0".repeat(16))),
        ],
        copy: [copy.name, copy._id, copy.folder ?? null, copy._stats.compendiumSource === uuid],
      };
    },
    gives: {
      spells: 36,
      entry: ["Wet Floor", "sorceries.street-grimoires", true, null, null],
      copy: ["Wet Floor", undefined, null, true],
    },
  },
  {
    says: "a card is written by the applier's user, and keeps its audience until it is given another",
    async play(world) {
      const gm = world.all("User").find(({ name }) => name === "Gamemaster");
      const step = { action: "core.request", name: "Gamemaster", state: "applied", choices: {} };
      const envelope = {
        speaker: { actor: null, alias: "Gamemaster" },
        title: "A card",
        whisper: [gm.id],
        blind: false,
      };
      const id = world.newId();
      await world.createCard({ id, system: { user: gm.id, steps: [step] }, ...envelope });
      const card = world.find(`ChatMessage.${id}`);
      const state = () => [card.system._source.revision, card.system._source.steps.length, card._source.whisper.length];
      const seen = [state()];
      await world.updateCard(card, { system: { revision: 1 }, opened: [] });
      seen.push(state());
      await world.updateCard(card, { system: { revision: 2 }, envelope: { ...envelope, whisper: [] }, opened: [] });
      return [card.type, card.author === gm, card.system._source.schemaVersion === world.format, [...seen, state()]];
    },
    gives: [
      "card",
      true,
      true,
      [
        [0, 1, 1],
        [1, 1, 1],
        [2, 1, 0],
      ],
    ],
  },
  {
    says: "the clock, settings and dice are the same for any caller",
    async play(world) {
      const [setting, then] = [{ key: "streetPlace", default: "" }, world.time];
      const before = world.setting(setting);
      await world.setSetting(setting.key, "Item.crypt");
      await world.advanceTime(90);
      await world.advanceTime(-30);
      const faces = await world.throwUnseen({
        dice: {
          groups: [
            { count: 2, sides: 1 },
            { count: 1, sides: 6 },
          ],
          bonus: 3,
        },
      });
      const dice = [faces[0], faces[1].length, faces[1][0] >= 1 && faces[1][0] <= 6];
      return [
        before,
        world.setting(setting),
        world.time - then,
        world.secondsPerRound,
        world.today.getFullYear() > 2000,
        dice,
      ];
    },
    gives: ["", "Item.crypt", 60, 0, true, [[1, 1], 1, true]],
  },
  {
    says: "rich text gives its words without its secrets, and older data is given today's shape",
    async play(world) {
      const html =
        '<p>One &amp; <b>two</b></p><section class="secret"><p>Hush</p></section><p>@UUID[Actor.a]{Ada}<br>Four</p>';
      const old = { schemaVersion: 1, level: 3 };
      const upgraded = world.upgradeSystem("streetMage", old);
      return [
        world.plainText(html),
        upgraded.schemaVersion === world.format,
        upgraded.level,
        upgraded.conditions,
        old,
        world.upgradeSystem("base", old),
      ];
    },
    gives: ["One & two\nAda\nFour", true, 3, [], { schemaVersion: 1, level: 3 }, { schemaVersion: 1, level: 3 }],
  },
];
