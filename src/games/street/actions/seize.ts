import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { wholeChoice } from "../../../core/actions/choices";
import { adjust } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import * as odds from "../../../dice/odds";
import { asCharacter, MANA } from "../characters";
import { currentPlace, findPlace } from "../places";
import { REACHES, reachOf, seizure } from "../rules/seizing";
import { takeAction } from "../turns";

const ICON = "systems/sorceries/icons/street/magic-palm.svg";
const POOL = "system.pool.value";

export const seize = defineAction({
  id: "street.seize",
  needsGm: true,
  choices: { amount: v.optional(wholeChoice(1), 1) },
  facts: { place: v.string() },
  verdicts: REACHES,
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: t("street.actions.seize.amount"), min: 1 }],
  prepare(actor, { amount }, earlier) {
    const place = (earlier ? findPlace(earlier.place) : currentPlace()) ?? refuse("street.refusals.noPlace");
    const pool = storedNumber(place, POOL);
    const score = actor.system.abilities.psyche;
    const { tag, spends, warnings } = takeAction(actor, "full");
    return {
      facts: { place: place.uuid },
      spends,
      uncertain: true,
      // Nothing here may depend on the pool.
      forecast: {
        heading: { text: placeName(place.uuid) ?? t("street.actions.seize.here"), img: ICON },
        tags: [tag],
        odds: [{ label: t("street.actions.seize.ifWithin"), chance: 1 - odds.save(score), tone: "bad" }],
        notes: [t("street.actions.seize.within", { score }), t("street.actions.seize.beyond")],
        warnings,
      },
      judge: () => reachOf(amount, pool),
      resolve(reach) {
        const { gained, drained } = seizure(reach, amount, pool);
        const next =
          reach === "within"
            ? { action: "street.hold", choices: { risks: ["seizing"] } }
            : { action: "street.catastrophe", choices: {} };
        return {
          changes: [adjust(actor, MANA, gained), adjust(actor, "system.seized", gained), adjust(place, POOL, -drained)],
          requests: [{ ...next, actor, automatic: true }],
        };
      },
    };
  },
  tell: ({ choices: { amount }, facts, verdict }) => ({
    title: t("street.actions.seize.title", { amount }),
    img: ICON,
    tags: [placeName(facts.place), t("street.speeds.full")].filter((tag) => tag !== undefined),
    result: { text: t(`street.actions.seize.${verdict}Result`), tone: verdict === "within" ? "good" : "bad" },
  }),
});

/** A place's name could hint at its pool, so it is shown only to those who may see the place. */
function placeName(uuid: string): string | undefined {
  const place = findPlace(uuid);
  return place?.testUserPermission(game.user, "LIMITED") ? place.name : undefined;
}
