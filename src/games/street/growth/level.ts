import * as v from "valibot";
import { formatDice, total } from "../../../dice";
import { adjust, basis, changeRow, defineAction, logGrowth, onLanding } from "../../../engine";
import { asCharacter, HP, MANA } from "../characters";
import { localize } from "../strings";
import { LEVEL_HP } from "./rules";

const ICON = "systems/sorceries/icons/street/enlightenment.svg";

/**
 * Text, "Ascending to Horrible Heights of Power": a Level brings 1 Mana, some Hit Protection and a preparation.
 * Our ruling: the current values rise with their maximums.
 */
export const level = defineAction({
  id: "street.level",
  actor: asCharacter,
  facts: { level: v.number() },
  verdicts: "number",
  snapshot: ({ actor }) => ({
    facts: { level: actor.system.level + 1 },
    builtOn: [basis(actor, "system.level")],
    secret: !actor.hasPlayerOwner,
  }),
  preview: ({ actor, facts }) => ({
    heading: { text: localize("actions.level.title", facts), img: ICON },
    rows: [
      changeRow(localize("values.mana.max"), actor.system.mana.max, 1),
      changeRow(localize("actions.level.prepared"), actor.system.level, 1),
    ],
    spread: { label: localize("actions.level.verdict"), dice: LEVEL_HP },
    notes: [localize("actions.level.note")],
  }),
  dice: () => ({ dice: LEVEL_HP }),
  judge: ({ faces }) => total(faces),
  resolve: ({ actor, facts, verdict: hp }) => ({
    changes: [
      adjust(actor, "system.level", 1),
      adjust(actor, "system.mana.max", 1),
      adjust(actor, MANA, 1),
      adjust(actor, "system.hp.max", hp),
      adjust(actor, HP, hp),
      onLanding((world) => ({
        changes: [logGrowth(world, actor, localize("actions.level.logged", { ...facts, hp }))],
      })),
    ],
  }),
  cardContent: ({ actor, facts, verdict: amount }) => ({
    title: localize("actions.level.title", facts),
    img: ICON,
    reckoning: formatDice(LEVEL_HP),
    result: { text: localize("actions.level.result", { amount }), tone: "good" },
    deed: "learned",
    summary: localize("actions.level.deed", { name: actor.name, ...facts }),
  }),
});
