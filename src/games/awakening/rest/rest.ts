import * as v from "valibot";
import {
  adjust,
  type Change,
  changeRow,
  dataChoice,
  defineDicelessAction,
  endConditionsAtRest,
  formatList,
  itemsOf,
  observersOf,
  only,
  request,
  type Row,
  set,
} from "../../../engine";
import { asCharacter, type Character, IQ, isNeonate, isNpc, type Spell } from "../characters";
import { regained } from "../harm/rules";
import { npcInjury, vitalsRow } from "../harm/vitals";
import { lastingSpells } from "../magic/spells";
import { actionWords, localize, warnIf } from "../strings";
import { sleepOff } from "./sleep";

/**
 * Text, "Chapter End": 1 Nerve returns. Text, "Tally Keeping": an NPC's Slight injury heals, and a Heavy one never
 * does.
 */
function nightsHealing(actor: Character): number {
  if (!isNpc(actor)) return 1;
  return npcInjury(actor) === "slight" ? actor.system.health.max : 0;
}

/** What the night between Chapters gives back. All IQ returns, and by our ruling it counts as sleep. */
export function recovery(actor: Character): { changes: Change[]; rows: Row[] } {
  const { changes, gain } = sleepOff(actor, nightsHealing(actor));
  const rows = gain > 0 ? [vitalsRow(actor, gain)] : [];
  if (isNpc(actor)) return { changes, rows };
  const { iq } = actor.system.attributes;
  const spent = regained(iq, iq.max);
  if (spent > 0) rows.push(changeRow(localize("short.iq"), iq.value, spent));
  return { changes: [...changes, adjust(actor, IQ, spent)], rows };
}

/** Text, "Major Arcana Spells": none lasts past Chapter End. Its count of self-heals starts again too. */
function resetSpell(spell: Spell): Change[] {
  return [set(spell, "system.lasting", false), adjust(spell, "system.healed", -spell.system.healed)];
}

/** One character's part of Chapter End. */
export const rest = defineDicelessAction({
  id: "awakening.rest",
  followUp: true,
  actor: asCharacter,
  choices: { chapter: dataChoice(v.number()) },
  facts: { ended: v.array(v.string()) },

  plan: ({ world, actor, choices: { chapter } }) => ({
    facts: { ended: lastingSpells(actor) },
    changes: [
      ...recovery(actor).changes,
      ...endConditionsAtRest(world, actor),
      ...itemsOf(actor, "awakeningSpell").flatMap(resetSpell),
    ],
    requests: isNeonate(actor) ? [request("awakening.reflect", actor, { chapter })] : [],
  }),

  cardContent: ({ actor, facts: { ended } }) => ({
    ...actionWords("rest"),
    // A spell that was channelled in private may still bear its card's name.
    lines: only(observersOf(actor), warnIf(ended.length > 0, "ended", { spells: formatList(ended) })),
  }),
});
