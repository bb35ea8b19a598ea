import * as v from "valibot";
import {
  adjust,
  type Change,
  changeRow,
  dataChoice,
  defineDicelessAction,
  formatList,
  itemsOf,
  lapsesWithDeath,
  observersOf,
  only,
  type Row,
} from "../../../engine";
import { asCharacter, type Character, IQ, isNeonate, isNpc } from "../characters";
import { allowLookingBack, lookBackOffers } from "../growth/reflect";
import { regained } from "../harm/rules";
import { maxAfter, npcInjury, vitalsRow } from "../harm/vitals";
import { resetSpell } from "../lasting";
import { actionWords, localize, warnIf } from "../strings";
import { sleepOff } from "./sleep";

/**
 * Text, "Chapter End": 1 Nerve returns. Text, "Tally Keeping": an NPC's Slight injury heals, and a Heavy one never
 * does.
 */
function nightsHealing(actor: Character): number {
  if (!isNpc(actor)) return 1;
  return npcInjury(actor) === "slight" ? Infinity : 0;
}

/** What the night between Chapters gives back. All IQ returns, and by our ruling it counts as sleep. */
export function recovery(actor: Character, ending: readonly Change[] = []): { changes: Change[]; rows: Row[] } {
  const { changes, gain } = sleepOff(actor, ending, nightsHealing(actor));
  const rows = gain > 0 ? [vitalsRow(actor, gain)] : [];
  if (isNpc(actor)) return { changes, rows };
  const { iq } = actor.system.attributes;
  const max = maxAfter(actor, "system.attributes.iq.max", iq.max, ending);
  const spent = regained({ value: iq.value, max }, max);
  if (spent > 0) rows.push(changeRow(localize("short.iq"), iq.value, spent));
  return { changes: [...changes, adjust(actor, IQ, spent)], rows };
}

/** One character's part of Chapter End. */
export const rest = defineDicelessAction({
  id: "awakening.rest",
  passive: true,
  followUp: true,
  actor: asCharacter,
  choices: {
    chapter: dataChoice(v.number()),
    /** The ids of their spells that Chapter End has ended. In version 0.1.0, resting did that. */
    spells: dataChoice(v.optional(v.array(v.string()))),
  },
  /** Version 0.1.0 had no `offersLookingBack`: it put the six questions in a row of their own. */
  facts: { ended: v.array(v.string()), offersLookingBack: v.optional(v.boolean(), false) },
  lapses: lapsesWithDeath,

  plan({ actor, choices: { chapter, spells } }) {
    const known = itemsOf(actor, "awakeningSpell");
    const ended = known.filter(({ id, system }) => spells?.includes(id) ?? system.lasting);
    return {
      facts: { ended: ended.map(({ name }) => name), offersLookingBack: true },
      changes: [
        ...recovery(actor).changes,
        ...(spells ? [] : known.flatMap(resetSpell)),
        ...(isNeonate(actor) ? [allowLookingBack(actor, chapter)] : []),
      ],
    };
  },

  cardContent({ world, actor, choices, facts: { ended, offersLookingBack } }) {
    const offers = offersLookingBack ? lookBackOffers(world.find(actor.uuid), choices.chapter) : [];
    return {
      ...actionWords("rest"),
      // A spell that was channelled in private may still bear its card's name.
      lines: only(observersOf(actor), warnIf(ended.length > 0, "ended", { spells: formatList(ended) })),
      offers,
      isPending: offers.length > 0,
    };
  },
});
