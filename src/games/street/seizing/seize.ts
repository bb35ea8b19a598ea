import * as v from "valibot";
import { odds } from "../../../dice";
import {
  adjust,
  automaticRequest,
  defineAction,
  defineConsequence,
  only,
  type Outcome,
  type Parsed,
  type Restricted,
  storedNumber,
  thoseAwareOf,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, MANA, SEIZED } from "../characters";
import { holdBasis, holdScore } from "../saves/saving";
import { localize, refuse } from "../strings";
import { speedName, takeTurn } from "../turns/turns";
import { currentPlace, findPlace } from "./places";
import { type Reach, REACHES, reachOf, seizure } from "./rules";

const ICON = "systems/sorceries/icons/street/magic-palm.svg";
const POOL = "system.pool.value";

const facts = {
  place: v.string(),
  /** What the pool said, which a GM may overrule. */
  reach: v.picklist(REACHES),
  /** The Mana was there when it was asked for, and had gone by the time that the seizure landed. */
  forestalled: v.optional(v.boolean(), false),
};
type SeizureFacts = Parsed<typeof facts>;

/** Our ruling: a blind seizure draws on what is left when it is revealed. A GM who overrules can allow more. */
const drawMana = defineConsequence(
  (world, mage: Character, asked: SeizureFacts, verdict: Reach, amount: number): Outcome<SeizureFacts> => {
    const place = findPlace(world, asked.place) ?? refuse("noPlace");
    const pool = storedNumber(place, POOL);
    const forestalled = verdict === "within" && asked.reach === "within" && reachOf(amount, pool) === "beyond";
    const reach = forestalled ? "beyond" : verdict;
    const { gained, drained } = seizure(reach, amount, pool);
    return {
      facts: { forestalled, reach: forestalled ? reach : asked.reach },
      changes: [adjust(mage, MANA, gained), adjust(mage, SEIZED, gained), adjust(place, POOL, -drained)],
      requests: [
        reach === "within"
          ? automaticRequest("street.hold", mage, { risks: ["seizing"] })
          : automaticRequest("street.catastrophe", mage),
      ],
    };
  },
);

/**
 * Text, "Seizing Mana": a full action. Within the pool, a Psyche save wards off catastrophe; beyond it, one is certain.
 * Our ruling: the Mana is kept even if the save fails, and may exceed the maximum.
 */
export const seize = defineAction({
  id: "street.seize",
  needsGm: true,
  actor: asCharacter,
  choices: { amount: wholeChoice({ label: "actions.seize.amount", min: 1 }) },
  facts,
  verdicts: REACHES,
  snapshot({ world, actor, choices }) {
    const place = currentPlace(world) ?? refuse("noPlace");
    const facts = { place: place.uuid, reach: reachOf(choices.amount, storedNumber(place, POOL)), forestalled: false };
    return { facts, uncertain: true, scores: holdBasis(actor, "psyche"), ...takeTurn(world, actor, "full") };
  },
  // Nothing here may depend on the pool.
  preview({ world, actor, facts }) {
    const score = holdScore(actor, "psyche");
    return {
      heading: { text: placeName(world, facts.place, localize("actions.seize.here")), img: ICON },
      tags: [speedName("full")],
      odds: [{ label: localize("actions.seize.ifWithin"), chance: 1 - odds.save(score), tone: "bad" }],
      notes: [localize("actions.seize.within", { score }), localize("actions.seize.beyond")],
    };
  },
  judge: ({ facts }) => facts.reach,
  resolve: ({ actor, choices, facts, verdict }) => ({ changes: [drawMana(actor, facts, verdict, choices.amount)] }),
  cardContent({ world, actor, choices: { amount }, facts, verdict }) {
    const reach = facts.forestalled ? "beyond" : verdict;
    return {
      title: localize("actions.seize.title", { amount }),
      img: ICON,
      tags: [placeName(world, facts.place, undefined), speedName("full")],
      result: { text: localize(`actions.seize.${reach}Result`), tone: reach === "within" ? "good" : "bad" },
      lines: facts.forestalled ? [only("gm", localize("actions.seize.forestalled"))] : [],
      deed: reach === "within" ? "won" : "lost",
      summary: localize(`actions.seize.${reach}Deed`, { name: actor.name, amount }),
    };
  },
});

/** A place's name could hint at its pool, so it is shown only to those who may see the place. */
function placeName<Unknown>(world: World, uuid: string, otherwise: Unknown): Restricted<string | Unknown> {
  return only(thoseAwareOf({ uuid }), findPlace(world, uuid)?.name ?? otherwise, otherwise);
}
