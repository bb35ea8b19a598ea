import { defineQuickNpc, isDoc, RANKS } from "../../../engine";
import { byCharacteristic, hitPoints } from "../characteristics";
import { newEquipment, newSpell, packUuid } from "../compendia";
import { ROUND } from "../durations";
import { type Skill, skillBase } from "../skills/skills";
import { PLAIN } from "../spells/build";
import { localize } from "../strings";
import { ROLES } from "./roles";

/** A new character has about 12 in each characteristic, 65% in their best skill and 50% in a few more. */
const GRADES = {
  minor: { score: 9, best: 40, fair: 30, armour: [] },
  equal: { score: 12, best: 60, fair: 45, armour: ["leather", "ringmail"] },
  dangerous: { score: 15, best: 85, fair: 60, armour: ["scalemail", "chainmail"] },
};
const RESISTANCES: Skill[] = ["dodge", "persistence", "resilience"];

export const quickNpc = defineQuickNpc({
  id: "openquest.quickNpc",
  names: packUuid("tables", "RollTable", "strangersOq"),
  async make(world, rank, pick) {
    const { id, img, best, skills, kit, spells = [] } = pick(ROLES) ?? ROLES[0];
    const [grade, [main]] = [GRADES[rank], skills];
    const characteristics = byCharacteristic((each) => grade.score + (each === best ? 3 : (pick([-1, 0, 1]) ?? 0)));
    const points = (skill: Skill): number =>
      Math.max(0, (skill === main ? grade.best : grade.fair) - skillBase(skill, characteristics));
    const armour = spells.length > 0 ? undefined : pick(grade.armour);
    const favourites = [{ name: localize("atOnce"), build: { ...PLAIN, time: ROUND } }];
    const looks: unknown = await world.load(packUuid("tables", "RollTable", "looks"));
    return {
      type: "openquestNpc",
      img,
      system: {
        characteristics,
        hp: { value: hitPoints(characteristics) },
        mp: { value: characteristics.pow },
        skills: Object.fromEntries([...skills, ...RESISTANCES].map((skill) => [skill, points(skill)])),
        initiative: main,
        concept: localize(`roles.${id}`),
        looks: (isDoc(looks, "RollTable") && pick(looks.results.contents)?.name) || "",
      },
      items: await Promise.all([
        ...spells.slice(0, RANKS.indexOf(rank) + 1).map((kind) => newSpell(world, kind, { favourites })),
        ...kit.concat(armour ?? []).map((key) => newEquipment(world, key)),
      ]),
    };
  },
});
