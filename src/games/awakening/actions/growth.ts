// New Attribute Points: a Neonate's at Chapter End, and a Sidekick's when their Knowledge rises.
import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { lineChoice } from "../../../core/actions/choices";
import { changeRow } from "../../../core/actions/forecast";
import type { Row } from "../../../core/chat/story";
import { itemsOf } from "../../../core/items";
import { adjust, type Change, set } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { refuse } from "../../../core/refusal";
import type { Field } from "../../../core/sheets/fields";
import { signed } from "../../../core/text";
import { asPlayerCharacter, attributeName, isNeonate, type PlayerCharacter, scorePath } from "../characters";
import { addPage } from "../chronicle";
import { setUp } from "../deck";
import {
  type Attribute,
  ATTRIBUTES,
  HIGHEST,
  isPool,
  pointsIn,
  QUESTIONS,
  XP_PER_POINT,
  xpLeft,
} from "../rules/attributes";
import { deny, optionsOf, pickField, proseChoice, proseField, say, textField, warnIf } from "../words";
import { asQuote, told } from "./shared";

/** Where the points go, and the reason for each under its Attribute's name. */
export const pointChoices = {
  points: v.optional(v.array(v.picklist(ATTRIBUTES)), []),
  resourcefulness: lineChoice,
  audacity: lineChoice,
  nerve: lineChoice,
  legend: lineChoice,
  iq: lineChoice,
};
type Spending = Record<Attribute, string> & { points: Attribute[] };

export function reasonField(attribute: string): Field {
  return textField(attribute, { label: say("why", { attribute: attributeName(attribute) }) });
}

function pointFields(character: PlayerCharacter, { points }: Spending): Field[] {
  const options = ATTRIBUTES.map((value) => {
    return { value, label: attributeName(value), hint: String(storedNumber(character, scorePath(value))) };
  });
  return [pickField("points", options), ...[...new Set(points)].map(reasonField)];
}

/** A point in Nerve or IQ raises what is left of it too. */
function raise(character: PlayerCharacter, spending: Spending): { changes: Change[]; warnings: string[] } {
  const raised = ATTRIBUTES.filter((attribute) => spending.points.includes(attribute));
  const changes = raised.flatMap((attribute) => {
    const by = pointsIn(spending.points, attribute);
    if (storedNumber(character, scorePath(attribute)) + by > HIGHEST)
      deny("highest", { attribute: attributeName(attribute) });
    return [
      adjust(character, scorePath(attribute), by),
      ...(isPool(attribute) ? [adjust(character, `system.attributes.${attribute}.value`, by)] : []),
      ...(spending[attribute] ? [set(character, `system.reasons.${attribute}`, spending[attribute])] : []),
    ];
  });
  return {
    changes,
    warnings: warnIf(
      raised.some((attribute) => !spending[attribute]),
      "noReason",
    ),
  };
}

function gains(spending: Spending): Row[] {
  return [...new Set(spending.points)].map((attribute) => ({
    label: `${signed(pointsIn(spending.points, attribute))} ${attributeName(attribute)}`,
    text: spending[attribute],
  }));
}

function tellGains(spending: Spending): string[] {
  return gains(spending).flatMap(({ label, text }) => (text ? `${label}: ${text}` : []));
}

/** The six questions, and what their answers buy. */
export const reflect = defineAction({
  id: "awakening.reflect",
  followUp: true,
  wide: true,
  setUp,
  choices: {
    ...pointChoices,
    chapter: v.number(),
    yes: v.optional(v.array(v.picklist(QUESTIONS)), []),
    priorities: proseChoice,
  },
  facts: {},
  subject: asPlayerCharacter,
  suggest(character, { chapter }) {
    const hasChannelled = itemsOf(character, "awakeningSpell").some(({ system }) => system.channelledIn === chapter);
    return { yes: QUESTIONS.slice(0, hasChannelled ? 2 : 1), priorities: character.system.priorities };
  },
  form: (character, choices) => [
    pickField("yes", optionsOf("xp", QUESTIONS)),
    ...pointFields(character, choices),
    proseField("priorities"),
  ],
  async prepare(character, choices) {
    const { chapter, points, priorities } = choices;
    if (new Set(points).size < points.length) deny("stacked");
    const carried = storedNumber(character, "system.xp");
    const earned = new Set(choices.yes).size;
    const left = xpLeft(carried, earned, points.length);
    const label = say("values.xp");
    if (left < 0) refuse("refusals.cannotPay", { label, amount: XP_PER_POINT * points.length, has: carried + earned });
    const { changes, warnings } = raise(character, choices);
    const rows = [
      { label, text: signed(earned) },
      ...gains(choices),
      { label: say("fields.priorities"), text: priorities },
    ];
    changes.push(
      adjust(character, "system.xp", left - carried),
      set(character, "system.priorities", priorities),
      await addPage(character.name, chapter, { rows }, 2),
    );
    const amounts = { carried, earned, spent: XP_PER_POINT * points.length, left };
    const forecast = {
      rows: Object.entries(amounts).map(([key, amount]) => ({
        label: say(`actions.reflect.${key}`),
        text: String(amount),
      })),
      notes: [say("actions.reflect.note", { points: Math.floor(left / XP_PER_POINT) })],
      warnings,
    };
    return certain({}, { changes }, forecast);
  },
  prompt: () => ({ text: say("actions.reflect.name"), answers: [{ label: say("actions.reflect.begin"), ask: true }] }),
  tell: ({ choices }) => ({
    ...told("reflect", { earned: new Set(choices.yes).size }),
    lines: tellGains(choices),
    quote: asQuote(choices.priorities),
  }),
});

/** With one Attribute named, both of the Sidekick's points go to it. */
function bothPoints(choices: Spending): Spending {
  const { points } = choices;
  return { ...choices, points: points.length === 1 ? [...points, ...points] : points };
}

export const learn = defineAction({
  id: "awakening.learn",
  choices: pointChoices,
  facts: {},
  subject(actor) {
    const character = asPlayerCharacter(actor);
    return isNeonate(character) ? deny("notASidekick") : character;
  },
  form: pointFields,
  prepare(sidekick, choices) {
    const spending = bothPoints(choices);
    const knowledge = storedNumber(sidekick, "system.knowledge");
    const label = attributeName("knowledge");
    if (knowledge >= HIGHEST) deny("highest", { attribute: label });
    if (spending.points.length !== 2) deny("twoPoints");
    const { changes, warnings } = raise(sidekick, spending);
    changes.push(adjust(sidekick, "system.knowledge", 1));
    return certain(
      {},
      { changes },
      { rows: [changeRow(label, knowledge, 1)], notes: [say("actions.learn.note")], warnings },
    );
  },
  tell: ({ choices }) => ({ ...told("learn"), lines: tellGains(bothPoints(choices)) }),
});
