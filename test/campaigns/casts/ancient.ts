import { type Cast, DISGUISE, enter, enterDisguised, enterHidden, give, HIDDEN_NPC, itemOfType } from "../cast.ts";
import { people } from "../moves/acting.ts";

const SORCERERS = ["Marisol Vane", "Ines Takamura", "Sister Cinder"];
const WELL_STOCKED = { blessing: 1, workshop: 1, reagents: 2, assistance: 1, time: 1 };

export const cast: Cast = {
  async gather({ gm }) {
    await enter(gm, "ancient-characters", "Marisol Vane", "Player1");
    await enter(gm, "ancient-characters", "Ines Takamura", "Player2");
    await enterDisguised(gm, "ancient-foes", "Sister Cinder");
    await enter(gm, "ancient-foes", "Hired Guard");
    await enterHidden(gm, "ancient-foes", "Gutter Hound");
    return [DISGUISE, HIDDEN_NPC];
  },
  /** A Working takes many rolls, so each campaign starts with one that is nearly done. */
  async equip(campaign) {
    const { gm, luck } = campaign;
    await give(campaign, luck.oneOf("student", SORCERERS), "ancientSchool");
    const called = luck.has("raising", 0.25) ? "Resurrection" : undefined;
    const working = await give(campaign, luck.oneOf("worker", SORCERERS), "ancientWorking", called);
    const { goal, circle } = gm.read(working, "system");
    const progress = Math.max(0, goal - luck.oneOf("left", [0, 0, 1, 2]));
    await gm.update(working, { system: { progress, opened: circle, exposed: true, checklist: WELL_STOCKED } });

    // Only a spell that has been noticed can be countered.
    if (!luck.has("noticed", 0.4)) return;
    const everyone = people(campaign).filter(({ type }) => type.startsWith("ancient"));
    for (const { type, uuid } of everyone.flatMap(({ items }) => items.contents))
      if (type === "ancientSpell") await gm.update(uuid, { "system.noticed": everyone.map((each) => each.uuid) });
    if (luck.has("finished", 0.3)) await gm.update(working, { "system.state": "done" });
  },
  choices: {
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
    "ancient.recover": ({ luck }) => ({ span: luck.oneOf("span", ["day", "story"]) }),
    "ancient.blind": ({ luck }) => ({ turns: luck.between("turns", 0, 2) }),
  },
  weights: {
    "ancient.declare": 3,
    "ancient.shape": 8,
    "ancient.release": 6,
    "ancient.work": 2,
    "ancient.complete": 4,
    "ancient.counter": 4,
    "ancient.precast": 6,
    "ancient.notice": 2,
  },
};
