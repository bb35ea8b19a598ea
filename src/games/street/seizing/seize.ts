import * as v from "valibot";
import { odds } from "../../../dice";
import {
  adjust,
  automaticRequest,
  defineAction,
  defineConsequence,
  only,
  type Restricted,
  storedNumber,
  thoseAwareOf,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, MANA } from "../characters";
import { localize, refuse } from "../strings";
import { speedName, takeTurn } from "../turns/turns";
import { currentPlace, findPlace } from "./places";
import { type Reach, REACHES, reachOf, seizure } from "./rules";

const ICON = "systems/sorceries/icons/street/magic-palm.svg";
const POOL = "system.pool.value";

const drawMana = defineConsequence((world, mage: Character, uuid: string, reach: Reach, amount: number) => {
  const place = findPlace(world, uuid) ?? refuse("noPlace");
  const { gained, drained } = seizure(reach, amount, storedNumber(place, POOL));
  return {
    changes: [adjust(mage, MANA, gained), adjust(mage, "system.seized", gained), adjust(place, POOL, -drained)],
  };
});

/**
 * Text, "Seizing Mana": a full action. Within the pool, a Psyche save wards off catastrophe; beyond it, one is certain.
 * Our ruling: the Mana is kept even if the save fails, and may exceed the maximum.
 */
export const seize = defineAction({
  id: "street.seize",
  needsGm: true,
  actor: asCharacter,
  choices: { amount: wholeChoice({ label: "actions.seize.amount", min: 1 }) },
  facts: { place: v.string(), reach: v.picklist(REACHES) },
  verdicts: REACHES,
  snapshot({ world, actor, choices }) {
    const place = currentPlace(world) ?? refuse("noPlace");
    const facts = { place: place.uuid, reach: reachOf(choices.amount, storedNumber(place, POOL)) };
    return { facts, uncertain: true, ...takeTurn(world, actor, "full") };
  },
  // Nothing here may depend on the pool.
  preview({ world, actor, facts }) {
    const score = actor.system.abilities.psyche;
    return {
      heading: { text: placeName(world, facts.place, localize("actions.seize.here")), img: ICON },
      tags: [speedName("full")],
      odds: [{ label: localize("actions.seize.ifWithin"), chance: 1 - odds.save(score), tone: "bad" }],
      notes: [localize("actions.seize.within", { score }), localize("actions.seize.beyond")],
    };
  },
  judge: ({ facts }) => facts.reach,
  resolve: ({ actor, choices, facts, verdict }) => ({
    changes: [drawMana(actor, facts.place, verdict, choices.amount)],
    requests: [
      verdict === "within"
        ? automaticRequest("street.hold", actor, { risks: ["seizing"] })
        : automaticRequest("street.catastrophe", actor),
    ],
  }),
  cardContent: ({ world, choices: { amount }, facts, verdict }) => ({
    title: localize("actions.seize.title", { amount }),
    img: ICON,
    tags: [placeName(world, facts.place, undefined), speedName("full")],
    result: { text: localize(`actions.seize.${verdict}Result`), tone: verdict === "within" ? "good" : "bad" },
  }),
});

/** A place's name could hint at its pool, so it is shown only to those who may see the place. */
function placeName<Unknown>(world: World, uuid: string, otherwise: Unknown): Restricted<string | Unknown> {
  return only(thoseAwareOf({ uuid }), findPlace(world, uuid)?.name ?? otherwise, otherwise);
}
