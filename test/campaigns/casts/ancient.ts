import type { Campaign } from "../campaign.ts";
import { type Cast, DISGUISE, enter, enterDisguised, enterHidden, give, HIDDEN_NPC, itemOfType } from "../cast.ts";
import { people } from "../moves/acting.ts";

const SORCERERS = ["Marisol Vane", "Iolanthe Takamura", "Sister Cinder"];
const WELL_STOCKED = { blessing: 1, workshop: 1, reagents: 2, assistance: 1, time: 1 };

const CHANGES = ["modifiers.dice", "modifiers.sorcery", "attributes.dexterity", "willpower.max", "armour"];

/** A condition for each of these triggers. */
function homeMade({ luck }: Campaign, triggers: string[], units: string[]) {
  return triggers.map((trigger) => {
    const own = luck.about(`${triggers.join()} ${trigger}`);
    const changes = [{ path: `system.${own.oneOf("score", CHANGES)}`, by: own.oneOf("by", [-2, -1, 1]) }];
    if (trigger === "worn") return { name: "Charmed", trigger, changes, unit: "open" };
    return {
      name: `Hex (${trigger})`,
      trigger,
      changes,
      unit: own.oneOf("unit", units),
      amount: own.oneOf("amount", ["2", "1d4"]),
      cannotAct: own.has("held", 0.15),
      ...(own.has("ends", 0.3) && { save: "willpower" }),
      ...(trigger !== "failedSave" && own.has("avoided", 0.3) && { avoidedBy: "stamina" }),
    };
  });
}

/** A school of the GM's own, whose first aspect is one of these effects, with a spell of it ready and one running. */
async function giveHomeMade(campaign: Campaign): Promise<void> {
  const { gm, world, luck } = campaign;
  const { uuid } = luck
    .about("inventor")
    .document<any>(world.all("Actor").filter(({ system }) => system.nature === "sorcerer"));
  const effect = luck.oneOf("effect", ["luck", "summons", "summons", "usurp", "cure", "damage"]);
  const rows = [
    ...[1, 2].map((level) => ({ aspect: "Knack", level, text: "It works", effect, amount: level })),
    { aspect: "Ward", level: 1, text: "A die", effect: "ward", amount: 1 },
    ...[0, 1].map((level) => ({ aspect: "Duration", level, text: "A while", effect: "hours", amount: 1 + 30 * level })),
  ];
  const carries = homeMade(campaign, ["targets", "user", "hit", "failedSave"], ["spell", "spell", "rounds", "hours"]);
  const make = (name: string, type: string, system: object) => gm.createIn(uuid, "Item", { name, type, system });
  await make("Hedgework", "ancientSchool", { rows, carries, resist: "magical" });
  const spell = { schoolName: "Hedgework", resist: "magical", successes: 4, rolls: 1 };
  await make("Hedge Trick", "ancientSpell", { ...spell, state: "held" });
  await make("Old Hedge", "ancientSpell", {
    ...spell,
    state: "running",
    shown: "public",
    minutes: 600,
    rows: [rows[2]],
  });
  const units = ["turns", "scene", "rest", "source"];
  await make("Thorn", "ancientWeapon", { carries: homeMade(campaign, ["hit", "user", "worn"], units) });
  await make("Bauble", "ancientWonder", {
    broken: luck.has("broken", 0.3),
    manse: luck.has("manse", 0.3),
    carries: homeMade(campaign, ["worn", "targets"], units),
  });
}

/** A summoned creature whose spell has been deleted, for the clock to dismiss. */
function strand({ gm }: Campaign): Promise<string> {
  const terms = { partOf: "Actor.deletedSorcerer0.Item.deletedSummons00", isSummons: true };
  const mark = { id: "summons", kind: "spell", name: "", source: "", secret: false, began: 0, skipped: 0, until: {} };
  return gm.create("Actor", { name: "Stray", type: "ancientNpc", system: { conditions: [{ ...mark, terms }] } });
}

export const cast: Cast = {
  async gather({ gm }) {
    await enter(gm, "ancient-characters", "Marisol Vane", "Player1");
    await enter(gm, "ancient-characters", "Iolanthe Takamura", "Player2");
    await enterDisguised(gm, "ancient-foes", "Sister Cinder");
    await enter(gm, "ancient-foes", "Hired Guard");
    await enterHidden(gm, "ancient-foes", "Gutter Hound");
    return [DISGUISE, HIDDEN_NPC];
  },
  /** A Working takes many rolls, so each campaign starts with one that is nearly done. */
  async equip(campaign) {
    const { gm, luck } = campaign;
    await give(campaign, luck.oneOf("student", SORCERERS), "ancientSchool");
    const called = luck.oneOf("working", [
      "Resurrection",
      "Permanence 2",
      "Resurrection",
      "Craft an Artifact",
      undefined,
      undefined,
    ]);
    const working = await give(campaign, luck.oneOf("worker", SORCERERS), "ancientWorking", called);
    const { goal, circle } = gm.read(working, "system");
    const progress = Math.max(0, goal - luck.oneOf("left", [0, 0, 1, 2]));
    const carries = homeMade(campaign, ["user", "targets"], ["spell", "days"]);
    await gm.update(working, { system: { progress, opened: circle, exposed: true, checklist: WELL_STOCKED, carries } });
    if (luck.has("home-made", 0.7)) await giveHomeMade(campaign);
    for (const name of SORCERERS)
      await give(campaign, name, "ancientTrait", luck.oneOf("trait", ["The Look", undefined]));
    await give(campaign, "Hired Guard", "ancientGear");
    await give(campaign, luck.oneOf("hoarder", SORCERERS), "ancientReagent", "Desert Salt");
    for (const { type, uuid } of people(campaign))
      if (type === "ancientSorcerer") await gm.update(uuid, { "system.experience": luck.oneOf("experience", [4, 40]) });
    if (luck.has("stray", 0.3)) await strand(campaign);
    // Only someone who is engulfed can be dug out.
    if (luck.has("buried", 0.2)) {
      const effects = [{ _id: gm.world.newId(), name: "Engulfed", statuses: ["engulfed"] }];
      await gm.create("Actor", { name: "Digger", type: "ancientNpc", effects });
    }

    // Only a spell that has been noticed can be countered.
    if (!luck.has("noticed", 0.4)) return;
    const everyone = people(campaign).filter(({ type }) => type.startsWith("ancient"));
    for (const { type, uuid } of everyone.flatMap(({ items }) => items.contents))
      if (type === "ancientSpell") await gm.update(uuid, { "system.noticed": everyone.map((each) => each.uuid) });
    if (luck.has("finished", 0.3)) await gm.update(working, { "system.state": "done" });
  },
  choices: {
    "ancient.declare": itemOfType("ancientSchool"),
    "ancient.create": ({ seat, luck }) => ({
      name: "Newcomer",
      schools: [luck.document(seat.world.packEntries("ancientSchool"))!.uuid],
    }),
    "ancient.precast": itemOfType("ancientSpell"),
    "ancient.release": itemOfType("ancientSpell"),
    "ancient.end": itemOfType("ancientSpell"),
    "ancient.notice": itemOfType("ancientSpell"),
    "ancient.challenge": itemOfType("ancientSpell"),
    "ancient.complete": itemOfType("ancientWorking"),
    "ancient.restart": itemOfType("ancientWorking"),
    "ancient.concepts": itemOfType("ancientReagent"),
    "ancient.invoke": itemOfType("ancientTrait"),
    "ancient.recover": ({ luck }) => ({ span: luck.oneOf("span", ["day", "story"]) }),
    "ancient.blind": ({ luck }) => ({ turns: luck.between("turns", 0, 2) }),
  },
  weights: {
    "ancient.cast": 6,
    "ancient.shape": 8,
    "ancient.release": 6,
    "ancient.work": 2,
    "ancient.complete": 4,
    "ancient.counter": 4,
    "ancient.precast": 6,
    "ancient.notice": 2,
    "ancient.challenge": 3,
  },
};
