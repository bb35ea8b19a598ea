// Our ruling: a specialty adds one die to its Ability. Text, "Ability Rating": so it never helps sorcery.
import {
  type Choice,
  type Choosing,
  type Guarded,
  only,
  type Ref,
  referenceChoice,
  thoseWhoKnow,
} from "../../../engine";
import type { Character } from "../characters";
import { localize, warnIf } from "../strings";
import type { Pool, Sum } from "./pool";

export function specialtiesIn({ system }: Character, ability: unknown): string[] {
  const names = system.specialties.filter((each) => each.ability === ability).map(({ name }) => name.trim());
  return [...new Set(names)].filter(Boolean);
}

/** The name of one of the actor's specialties in the Ability that is being rolled. */
export function specialtyChoice(abilityOf: (choosing: Choosing<Character>) => unknown): Choice<string> {
  return referenceChoice({
    half: false,
    style: "stacked",
    options(choosing: Choosing<Character>) {
      const own = specialtiesIn(choosing.actor, abilityOf(choosing)).map((name) => ({ value: name, label: name }));
      return own.length > 0 ? [{ value: "", label: localize("specialties.none") }, ...own] : [];
    },
  });
}

export function specialtyDice(actor: Character, ability: string, specialty: string): Sum {
  return { specialty: Number(specialtiesIn(actor, ability).includes(specialty)) };
}

export function specialtyTags(step: {
  actor: Ref;
  choices: { specialty: string };
  facts: { pool: Pool };
}): Guarded<string | undefined>[] {
  return step.facts.pool.diceFrom.specialty ? [only(thoseWhoKnow(step.actor), step.choices.specialty)] : [];
}

/** A macro or a group's roll can name one that this actor lacks. */
export function specialtyWarnings({ diceFrom }: Pool, specialty: string): string[] {
  return warnIf(specialty && !diceFrom.specialty, "noSpecialty", { name: specialty });
}
