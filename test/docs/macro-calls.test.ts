// Calls each action of docs/macros.md as a macro would, with a uuid wherever the macro would pass a document.
import { valueAt } from "../../src/engine/index.ts";
import { neonate, npc } from "../e2e/awakening/cast.ts";
import { person } from "../e2e/openquest/cast.ts";
import { ability, demon, sorcerer, thug } from "../e2e/sorcerer/people.ts";
import { currentPlace, GRIMOIRE, mage } from "../e2e/street/cast.ts";
import * as ancient from "../games/ancient/cast.ts";
import { hold } from "../games/awakening/support.ts";
import { d, expect, Fight, GAMES, type Seat, testsOf } from "../memory/index.ts";
import { DOCUMENTED, documentedDefaults } from "./macros-page.ts";

const test = testsOf(...GAMES);

/** The choices that a call needs, and its `actor` if that isn't the usual one. */
type Call = { actor?: string | null } & Record<string, unknown>;

/** Sets a game's table. An action with no entry in `calls` is called with no choices. */
type Stage = (gm: Seat) => Promise<{ actor: string; calls: Record<string, Call | (() => Promise<Call>)> }>;

const forEach = (verbs: string, call: Call | (() => Promise<Call>)) =>
  Object.fromEntries(verbs.split(" ").map((verb) => [verb, call]));

const STAGES: Record<string, Stage> = {
  async core(gm) {
    const [actor, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
    const item = await gm.createIn(actor, "Item", { name: "Rope", type: "streetGear" });
    async function fallen(): Promise<string> {
      const foe = await gm.create("Actor", { name: "Tough", type: "streetNpc" });
      await gm.createIn(foe, "Item", { name: "Key", type: "streetGear" });
      return foe;
    }
    const calls = {
      give: { item, to: [bo], quantity: 1 },
      openLoot: async () => ({ actor: await fallen() }),
      async loot() {
        const foe = await fallen();
        await gm.act("core.openLoot", foe);
        return { item: gm.itemOf(foe, "Key") };
      },
      show: { item },
      award: async () => ({ actor: null, amount: 2, targets: [await person(gm, "Cy", "Player1")] }),
      async spend() {
        const cy = await person(gm, "Cy", "Player1");
        await gm.act("core.award", null, { amount: 9, targets: [cy] });
        return { actor: cy, advance: "skills.dodge" };
      },
      endEvening: { actor: null, title: "Rain", notes: "It rained." },
      move: { item, to: bo },
      use: { item },
      condition: { actor: null, name: "Slowed", targets: [bo], rounds: 2 },
      passTime: { actor: null },
      async tick() {
        const system = { clocks: [{ id: "feud", name: "Feud", size: 4 }] };
        return { actor: null, clocks: [`${await gm.create("Item", { name: "Guild", type: "faction", system })}#Feud`] };
      },
      async refresh() {
        await gm.update(await gm.import("street-grimoires", "Please Hold"), { "system.carries": [] });
        return { actor: null };
      },
      crowd: async () => ({ actor: await gm.import("street-foes", "Doorstep Thug") }),
    };
    return { actor, calls };
  },

  async street(gm) {
    const [actor, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
    await currentPlace(gm, 5);
    const combat = (await Fight.of(gm, [actor, bo])).uuid;
    const item = gm.itemOf(actor, "Brick");
    gm.target(bo);
    const calls = {
      cast: { item },
      catastrophe: { grimoire: GRIMOIRE },
      initiative: { combat },
      downtime: { prepare: [item] },
      partyDowntime: { actor: null },
    };
    return { actor, calls };
  },

  async sorcerer(gm) {
    await gm.setSetting("sorcererSword", true);
    await gm.setSetting("sorcererSoul", true);
    const items = [
      { name: "Corsair", type: "sorcererPast" },
      { name: "Knife", type: "sorcererWeapon" },
      { name: "Jar", type: "sorcererToken" },
    ];
    const [actor, bo] = [await sorcerer(gm, "Ada", "Player1", {}, items), await sorcerer(gm, "Bo", "Player2")];
    const moth = await demon(gm, "Moth", { master: actor }, [ability("daze", { conferred: true })]);
    const stray = await demon(gm, "Stray");
    const angel = await demon(gm, "Porter", { origin: "angel" });
    const combat = (await Fight.of(gm, [], { started: false })).uuid;
    gm.target(stray);
    async function declared(): Promise<Call> {
      await gm.act("sorcerer.declare", actor);
      return { actor: null, combat };
    }
    async function graced(): Promise<Call> {
      await gm.update(actor, { "system.humanity": 0 });
      await gm.act("sorcerer.lend", angel, { targets: [actor] });
      return {};
    }
    const calls = {
      ...forEach("contact summon banish contain", { helpers: [bo], trueName: 1 }),
      ...forEach("feed release punish instruct", { targets: [moth] }),
      ...forEach("lock aftermath", declared),
      ...forEach("subsist redeem", graced),
      attack: { item: gm.itemOf(actor, "Knife") },
      use: { item: gm.itemOf(moth, "daze") },
      declare: { move: "attack", item: gm.itemOf(actor, "Knife"), intent: "Lunge", combat },
      dread: { against: 2 },
      async breakHold() {
        const item = await gm.createIn(stray, "Item", ability("hold"));
        gm.willRoll(d(10, 10, 9, 9, 9), d(10, 1, 1, 1));
        await gm.act("sorcerer.use", stray, { item, targets: [actor] });
        await gm.card.press(/^Stamina/);
        return {};
      },
      trap: { targets: [await thug(gm)], into: gm.itemOf(actor, "Jar") },
      resolve: async () => (await gm.act("sorcerer.lock", null, { combat: (await declared()).combat }), {}),
      async resolveNpcs() {
        await gm.act("sorcerer.declare", await thug(gm));
        await gm.act("sorcerer.lock", null);
        return { actor: null, combat };
      },
      ...forEach("partyRest quickNpc", { actor: null }),
      wane: { actor: moth },
      reveal: { actor: await gm.create("Actor", { name: "Unmet", type: "sorcererDemon" }) },
      endPact: async () => (await gm.update(moth, { "system.pact": "One night" }), { actor: moth }),
      lend: { actor: angel, targets: [actor] },
    };
    return { actor, calls };
  },

  async ancient(gm) {
    const actor = await ancient.sorcerer(gm, "Ada", "Player1", ["Luck"]);
    const bo = await ancient.sorcerer(gm, "Bo", "Player2", ["Luck"]);
    const reagents = await ancient.giveSet(gm, actor, 9);
    await gm.createIn(actor, "Item", { name: "Sword", type: "ancientWeapon" });
    await Fight.of(gm, [], { started: false });
    gm.target(bo);
    const working = (owner: string, name: string, system: object) =>
      ancient.give(gm, owner, "workings", name, { checklist: ancient.CHECKLIST, ...system });
    const calls = {
      ...forEach("shape release precast end notice", async () => {
        await ancient.shaped(gm, actor, "Luck", [3]);
        return {};
      }),
      ...forEach("work restart", async () => ({ item: await working(actor, "Seal a Building", { progress: 1 }) })),
      declare: { item: gm.itemOf(actor, "Luck"), name: "Spell", against: bo },
      async unearth() {
        await gm.act("ancient.soak", actor, { amount: 1, soak: false, engulf: true });
        return {};
      },
      invoke: async () => ({ item: await ancient.give(gm, actor, "traits", "Gritted Teeth") }),
      async counter() {
        const spell = await ancient.shaped(gm, bo, "Luck", [3]);
        await gm.act("ancient.notice", bo, { item: spell, targets: [actor] });
        return { spell };
      },
      challenge: async () => ({
        item: await ancient.spellOn(gm, actor, { state: "running", targets: [bo] }),
        targets: [bo],
      }),
      complete: async () => ({
        item: await working(actor, "Upgrade to the First Circle", { progress: 15 }),
        school: gm.itemOf(actor, "Luck"),
      }),
      async concepts() {
        const item = await working(actor, "Create Magic Reagent", { progress: 13 });
        await gm.act("ancient.complete", actor, { item, wish: "sunlight" });
        return { item: gm.itemOf(actor, "Something akin to sunlight") };
      },
      async unmake() {
        const item = await working(actor, "Seal a Building", { progress: 10 });
        await gm.act("ancient.complete", actor, { item });
        return { working: item, reagents };
      },
      rest: { actor: null },
    };
    return { actor, calls };
  },

  async openquest(gm) {
    const spells = ["Affliction", "Blast", "Project", "Sense"];
    const actor = await person(gm, "Ada", "Player1", spells, { mp: { value: 40, bonus: 30 } });
    const bo = await person(gm, "Bo", "Player2", spells, { mp: { value: 40, bonus: 30 } });
    const cast = (caster: string, spell: string, choices = {}) =>
      gm.act("openquest.cast", caster, { item: gm.itemOf(caster, spell), calm: true, time: 5, ...choices });
    const fight = await Fight.of(gm, [], { started: false });
    gm.target(bo);
    const calls = {
      ...forEach("end retime resist", async () => {
        await cast(bo, "Affliction", { at: [actor] });
        await gm.card.press("Let it land");
        return { id: gm.read(actor, "system.conditions").find(({ kind }) => kind === "running").id };
      }),
      ...forEach("passTime newDay", { actor: null }),
      cast: { item: gm.itemOf(actor, "Blast") },
      async finish() {
        await fight.join(actor, 1);
        await fight.start();
        gm.willRoll(d(100, 2));
        await cast(actor, "Blast", { calm: false, time: 60 });
        return {};
      },
      destroy: async () => ({ item: await gm.createIn(actor, "Item", { name: "Stick", type: "openquestTalisman" }) }),
      sense: async () => (await cast(actor, "Sense", { at: [actor] }), {}),
      assail: async () => (await cast(bo, "Project", { at: [bo] }), { targets: [bo] }),
      pay: { amount: 1 },
    };
    return { actor, calls };
  },

  async awakening(gm) {
    const items = [
      { name: "Spark", type: "awakeningSpell", system: { lasting: true } },
      { name: "Bat", type: "awakeningItem", system: { damage: 1, modifier: 1 } },
    ];
    const [actor, foe] = [await neonate(gm, "Ada", "Player1", items), await npc(gm, "Foe", 2)];
    const bat = gm.itemOf(actor, "Bat");
    gm.target(foe);
    const calls = {
      ...forEach("roll oppose interrogate dazzle grapple flee", { aids: [bat] }),
      escape: async () => (await hold(gm, foe, actor), {}),
      release: async () => (await hold(gm, actor, foe), {}),
      reflect: async () => (await gm.act("awakening.chapterEnd", null), {}),
      ...forEach("chapterEnd gameEnd quickNpc", { actor: null }),
      first: { aids: [bat] },
      cuff: { item: bat },
      ...forEach("cast shape dismiss", { item: gm.itemOf(actor, "Spark") }),
      meaning: { name: "Mum" },
      learn: async () => ({
        actor: await gm.create("Actor", { name: "Bo", type: "awakeningSidekick" }),
        points: ["nerve"],
        nerve: "Stood firm",
      }),
      goal: { actor: null, goal: "Get home" },
      npc: { actor: null, name: "Clerk" },
    };
    return { actor, calls };
  },
};

for (const { id, game, choices } of DOCUMENTED) {
  test(`${id} makes a card, and starts from its documented defaults`, async ({ gm }) => {
    const stage = await STAGES[game](gm);
    const call = stage.calls[id.split(".")[1]] ?? {};
    const { actor = stage.actor, ...given } = typeof call === "function" ? await call() : call;
    const events: unknown[] = [];
    gm.beforeAction = (event) => events.push(event) > 0;
    gm.notices.length = 0;

    const card = await gm.act(id, actor, given);
    expect(gm.notices).toEqual([]);
    expect(card).not.toBeNull();
    expect(valueAt(events[0], "id")).toBe(id);
    expect(valueAt(events[0], "choices")).toMatchObject({ ...documentedDefaults(choices), ...given });
  });
}
