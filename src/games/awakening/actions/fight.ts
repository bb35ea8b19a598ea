// The parts of a fight that take no roll.
import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { lineChoice, targetsChoice } from "../../../core/actions/choices";
import { findTargets } from "../../../core/actions/targets";
import { set } from "../../../core/ledger/change";
import { publicName } from "../../../core/public-face";
import { asCharacter, type Character, conditionWarnings } from "../characters";
import { takeTurn } from "../turns";
import { deny, say, textField } from "../words";
import { ask } from "./requests";
import { asQuote, othersField, othersTargeted, told } from "./shared";
import { letGo } from "./stakes";

function oneOther(person: Character, targets: string[]): Character {
  const [other, extra] = findTargets(targets).map(asCharacter);
  return other && !extra && other !== person ? other : deny("oneOpponent");
}

export const defend = defineAction({
  id: "awakening.defend",
  choices: { targets: targetsChoice },
  facts: { ward: v.string() },
  subject: asCharacter,
  suggest: (person) => othersTargeted(person),
  form: (person, { targets }) => [othersField(person, targets, "ward")],
  prepare(person, { targets }) {
    const ward = oneOther(person, targets);
    const facts = { ward: publicName(ward) };
    const { spends, warnings } = takeTurn(person);
    const forecast = { notes: told("defend", facts).lines, warnings: [...conditionWarnings(person), ...warnings] };
    return { ...certain(facts, { changes: [set(ward, "system.guard", person.uuid)] }, forecast), spends };
  },
  tell: ({ facts }) => told("defend", facts),
});

export const release = defineAction({
  id: "awakening.release",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare: (person) => certain({}, { changes: letGo(person) }),
  tell: () => told("release"),
});

export const petition = defineAction({
  id: "awakening.petition",
  choices: { targets: targetsChoice, terms: lineChoice },
  facts: {},
  subject: asCharacter,
  suggest: (person) => othersTargeted(person),
  form: (person, { targets }) => [textField("terms"), othersField(person, targets, "speaker")],
  prepare: (person, { targets }) => certain({}, { requests: [ask("reply", oneOther(person, targets))] }),
  tell: ({ choices }) => ({ ...told("petition"), quote: asQuote(choices.terms) }),
});

const REPLIES = ["accepted", "rejected"] as const;

export const reply = defineAction({
  id: "awakening.reply",
  followUp: true,
  choices: { reply: v.optional(v.picklist(REPLIES), "accepted") },
  facts: {},
  verdicts: REPLIES,
  subject: asCharacter,
  prepare: (_person, choices) => ({ facts: {}, judge: () => choices.reply, resolve: () => ({}) }),
  prompt: () => ({
    text: say("actions.reply.name"),
    answers: REPLIES.map((each) => ({ label: say(`actions.reply.${each}.answer`), choices: { reply: each } })),
  }),
  tell: ({ verdict }) => ({
    ...told("reply"),
    result: { text: say(`actions.reply.${verdict}.result`), tone: verdict === "accepted" ? "good" : "bad" },
  }),
});
