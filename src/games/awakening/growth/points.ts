// Spending Attribute Points, each with its reason.
import {
  adjust,
  type Change,
  type Choice,
  type Choosing,
  type FieldOption,
  manyOfChoice,
  type PathIn,
  type Ref,
  type Row,
  set,
  storedNumber,
  textChoice,
} from "../../../engine";
import { amountOf, attributeName, type PlayerCharacter } from "../characters";
import { type Attribute, ATTRIBUTES, isPool } from "../rolling/attributes";
import { localize, refuse, warnIf } from "../strings";
import { HIGHEST_SCORE, pointsIn } from "./rules";

/** Where the points go, and the reason for each under its Attribute's name. */
export type Spending = Record<Attribute, string> & { points: Attribute[] };

/** Where the Attribute itself is stored, as opposed to what is left of it. */
function scorePath(attribute: Attribute): PathIn<PlayerCharacter, number> {
  return isPool(attribute) ? `system.attributes.${attribute}.max` : `system.attributes.${attribute}.value`;
}

function pointOptions({ actor }: Choosing<PlayerCharacter>): FieldOption[] {
  return ATTRIBUTES.map((value) => {
    return {
      value,
      label: attributeName(value),
      hint: localize("scoreNow", { score: storedNumber(actor, scorePath(value)) }),
    };
  });
}

export function reasonLabel(attribute: Attribute): string {
  return localize("why", { attribute: attributeName(attribute) });
}

function reasonChoice(attribute: Attribute): Choice<string> {
  return textChoice({ label: () => reasonLabel(attribute) });
}

export const pointChoices = {
  points: manyOfChoice(ATTRIBUTES, { options: pointOptions }),
  resourcefulness: reasonChoice("resourcefulness"),
  audacity: reasonChoice("audacity"),
  nerve: reasonChoice("nerve"),
  legend: reasonChoice("legend"),
  iq: reasonChoice("iq"),
};

/** The Attributes to tick, then a reason for each one that is ticked. */
export function pointFields({ points }: Spending): (keyof Spending)[] {
  return ["points", ...new Set(points)];
}

export function checkWithinScale(attribute: Attribute | "knowledge", score: number): void {
  if (score > HIGHEST_SCORE) refuse("highest", { attribute: attributeName(attribute) });
}

/** Our ruling: a point in Nerve or IQ raises what is left of it too. */
function raise(character: Ref<PlayerCharacter>, attribute: Attribute, spending: Spending): Change[] {
  const by = pointsIn(spending.points, attribute);
  const changes: Change[] = [adjust(character, scorePath(attribute), by)];
  if (isPool(attribute)) changes.push(adjust(character, `system.attributes.${attribute}.value`, by));
  if (spending[attribute]) changes.push(set(character, `system.reasons.${attribute}`, spending[attribute]));
  return changes;
}

function raisedBy({ points }: Spending): Attribute[] {
  return ATTRIBUTES.filter((attribute) => points.includes(attribute));
}

/** Refuses what won't fit, and gives any warning. Text, "Neonate Progression and Attributes": each raise is explained. */
export function checkPoints(character: PlayerCharacter, spending: Spending): string[] {
  for (const attribute of raisedBy(spending)) {
    checkWithinScale(attribute, storedNumber(character, scorePath(attribute)) + pointsIn(spending.points, attribute));
  }
  const lacksReason = raisedBy(spending).some((attribute) => !spending[attribute]);
  return warnIf(lacksReason, "noReason");
}

export function spendPoints(character: Ref<PlayerCharacter>, spending: Spending): Change[] {
  return raisedBy(spending).flatMap((attribute) => raise(character, attribute, spending));
}

function gainRows(spending: Spending): Row[] {
  return [...new Set(spending.points)].map((attribute) => ({
    label: amountOf(pointsIn(spending.points, attribute), attribute),
    text: spending[attribute],
  }));
}

/** Each gain with its reason, for the log and the chronicle. */
export function gainPhrases(spending: Spending): string[] {
  return gainRows(spending).map(({ label, text }) =>
    text ? localize("log.because", { gain: label, why: text }) : label,
  );
}

/** A card's own chips show each gain, so it has a line only for those that have a reason. */
export function gainLines(spending: Spending): string[] {
  return gainRows(spending).flatMap(({ label, text }) => (text ? localize("gainFor", { gain: label, why: text }) : []));
}
