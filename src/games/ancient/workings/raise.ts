import * as v from "valibot";
import {
  adjust,
  DEAD,
  defineAction,
  defineConsequence,
  findItem,
  isDead,
  referenceChoice,
  set,
  setStatus,
  storedNumber,
  toggleChoice,
  withoutControl,
} from "../../../engine";
import { asCharacter, type Character, INCAPACITATED } from "../characters";
import { healthOf } from "../harm/wounds";
import { localize } from "../strings";

const STAMINA = "system.attributes.stamina";

const returnToLife = defineConsequence((_world, actor: Character) => ({
  changes: [
    adjust(actor, STAMINA, -1),
    adjust(actor, "system.health.value", -healthOf(actor).value),
    set(actor, "system.spared", true),
    setStatus(actor, DEAD, false),
    setStatus(actor, INCAPACITATED, true),
  ],
}));

/** Text, "Resurrection": the dead return with no health, for a dot of Stamina that can't be their last. The GM confirms it. */
export const raise = defineAction({
  id: "ancient.raise",
  gmOnly: true,
  followUp: true,
  actor: asCharacter,
  choices: {
    mortal: withoutControl(toggleChoice()),
    /** They were marked as dead when they were called. */
    wasDead: withoutControl(toggleChoice()),
    /** The uuid of the Working that calls them. */
    working: referenceChoice(),
  },
  facts: { isTooFrail: v.boolean() },
  verdicts: ["raised", "failed"],
  lapses({ world, actor, choices: { wasDead, working } }) {
    if (wasDead && !isDead(actor)) return localize("lapses.alive");
    return findItem(world, "ancientWorking", working)?.system.state === "undone"
      ? localize("lapses.unmade")
      : undefined;
  },
  snapshot: ({ actor }) => ({ facts: { isTooFrail: storedNumber(actor, STAMINA) <= 1 } }),
  judge: ({ facts }) => (facts.isTooFrail ? "failed" : "raised"),
  resolve({ actor, choices, verdict }) {
    if (verdict === "failed") return {};
    const revival = returnToLife(actor);
    return { changes: choices.mortal ? [revival, set(actor, "system.nature", "mundane")] : [revival] };
  },
  prompt({ actor }) {
    const asMortal = { label: localize("actions.raise.mortal"), choices: { mortal: true } };
    const asTheyWere = { label: localize("actions.raise.confirm"), choices: { mortal: false } };
    const isExalted = actor.type === "ancientSorcerer" || actor.system.kind !== "other";
    return { text: localize("actions.raise.name"), answers: isExalted ? [asMortal, asTheyWere] : [asTheyWere] };
  },
  cardContent: ({ verdict }) => ({
    title: localize("actions.raise.name"),
    result: { text: localize(`actions.raise.${verdict}`), tone: verdict === "raised" ? "good" : "bad" },
    deed: verdict === "raised" ? "won" : "lost",
  }),
});
