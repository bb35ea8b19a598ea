import * as v from "valibot";
import {
  adjust,
  dataChoice,
  defineDicelessAction,
  itemsOf,
  manyOfChoice,
  set,
  signed,
  storedNumber,
  textChoice,
} from "../../../engine";
import { asNeonate } from "../characters";
import { addPage } from "../chronicle/pages";
import { actionWords, localize, refuse, refuseShared, typedLines } from "../strings";
import { deckAndChronicle } from "../tarot/deck";
import { gainLines, gainRows, pointChoices, pointFields, spendPoints } from "./points";
import { QUESTIONS, XP_PER_POINT, xpLeft } from "./rules";

/** Text, "Neonate Progression and Attributes": the six questions, and what their answers buy. */
export const reflect = defineDicelessAction({
  id: "awakening.reflect",
  followUp: true,
  wide: true,
  actor: asNeonate,
  choices: {
    ...pointChoices,
    chapter: dataChoice(v.number()),
    yes: manyOfChoice(QUESTIONS, { labels: "xp" }),
    priorities: textChoice({ long: true }),
  },
  form: ({ choices }) => ["yes", ...pointFields(choices), "priorities"],
  prerequisites: deckAndChronicle,

  suggest({ actor, choices }) {
    const hasChannelled = itemsOf(actor, "awakeningSpell").some(
      ({ system }) => system.channelledIn === choices.chapter,
    );
    // The first question is whether they took part, and the second whether they cast anything new.
    return { yes: QUESTIONS.slice(0, hasChannelled ? 2 : 1), priorities: actor.system.priorities };
  },

  plan({ world, actor, choices }) {
    const { chapter, points, priorities } = choices;
    if (new Set(points).size < points.length) refuse("stacked");
    const label = localize("values.xp");
    const carried = storedNumber(actor, "system.xp");
    const earned = new Set(choices.yes).size;
    const spent = XP_PER_POINT * points.length;
    const left = xpLeft(carried, earned, points.length);
    if (left < 0) refuseShared("refusals.cannotPay", { label, amount: spent, has: carried + earned });

    const { changes, warnings } = spendPoints(actor, choices);
    const rows = [
      { label, text: signed(earned) },
      ...gainRows(choices),
      { label: localize("fields.priorities"), text: priorities },
    ];
    return {
      changes: [
        ...changes,
        adjust(actor, "system.xp", left - carried),
        set(actor, "system.priorities", priorities),
        addPage(world.newId(), { name: actor.name, chapter, level: 2 }, { rows }),
      ],
      warnings,
      preview: {
        rows: Object.entries({ carried, earned, spent, left }).map(([key, amount]) => {
          return { label: localize(`actions.reflect.${key}`), text: String(amount) };
        }),
        notes: [localize("actions.reflect.note", { points: Math.floor(left / XP_PER_POINT) })],
      },
    };
  },

  prompt: () => ({
    text: localize("actions.reflect.name"),
    answers: [{ label: localize("actions.reflect.begin"), opensDialog: true }],
  }),

  cardContent: ({ choices }) => ({
    ...actionWords("reflect", { earned: new Set(choices.yes).size }),
    lines: gainLines(choices),
    quote: typedLines(choices.priorities),
  }),
});
