import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { wholeChoice } from "../../../core/actions/choices";
import { adjust } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import * as odds from "../../../dice/odds";
import { asCharacter, MANA } from "../characters";
import { currentPlace, findPlace } from "../places";
import { REACHES, reachOf, seizure } from "../rules/seizing";
import { takeTurn } from "../turns";
import { deny, say } from "../words";
import { next } from "./requests";

const ICON = "systems/sorceries/icons/street/magic-palm.svg";
const POOL = "system.pool.value";

export const seize = defineAction({
  id: "street.seize",
  needsGm: true,
  choices: { amount: v.optional(wholeChoice(1), 1) },
  facts: { place: v.string() },
  verdicts: REACHES,
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: say("actions.seize.amount"), min: 1 }],
  prepare(actor, { amount }, earlier) {
    const place = (earlier ? findPlace(earlier.place) : currentPlace()) ?? deny("noPlace");
    const pool = storedNumber(place, POOL);
    const score = actor.system.abilities.psyche;
    const { tag, spends, warnings } = takeTurn(actor, "full");
    return {
      facts: { place: place.uuid },
      spends,
      uncertain: true,
      // Nothing here may depend on the pool.
      forecast: {
        heading: { text: placeName(place.uuid) ?? say("actions.seize.here"), img: ICON },
        tags: [tag],
        odds: [{ label: say("actions.seize.ifWithin"), chance: 1 - odds.save(score), tone: "bad" }],
        notes: [say("actions.seize.within", { score }), say("actions.seize.beyond")],
        warnings,
      },
      judge: () => reachOf(amount, pool),
      resolve(reach) {
        const { gained, drained } = seizure(reach, amount, pool);
        const request = reach === "within" ? next("hold", actor, { risks: ["seizing"] }) : next("catastrophe", actor);
        return {
          changes: [adjust(actor, MANA, gained), adjust(actor, "system.seized", gained), adjust(place, POOL, -drained)],
          requests: [request],
        };
      },
    };
  },
  tell: ({ choices: { amount }, facts, verdict }) => ({
    title: say("actions.seize.title", { amount }),
    img: ICON,
    tags: [placeName(facts.place), say("speeds.full")].filter((tag) => tag !== undefined),
    result: { text: say(`actions.seize.${verdict}Result`), tone: verdict === "within" ? "good" : "bad" },
  }),
});

/** A place's name could hint at its pool, so it is shown only to those who may see the place. */
function placeName(uuid: string): string | undefined {
  const place = findPlace(uuid);
  return place?.testUserPermission(game.user, "LIMITED") ? place.name : undefined;
}
