// The choices that rolls share.
import {
  type Choice,
  type Choosing,
  type FieldOption,
  formatList,
  oneOfChoice,
  referencesChoice,
  signed,
  wholeChoice,
} from "../../../engine";
import { type Character, isNpc, type Keepsake } from "../characters";
import { localize, localizeIfAny } from "../strings";
import { type Attribute, ATTRIBUTES } from "./attributes";
import { aidsFor, type Approach, scoreOf } from "./modifiers";

const HIGHEST_LISTED_DC = 24;
export const USUAL_DC = 9;

/** With an actor, each Attribute shows its score. */
export function attributeOptions(actor?: Character): FieldOption[] {
  return ATTRIBUTES.map((value) => {
    return { value, label: localize(`short.${value}`), score: actor && signed(scoreOf(actor, value)) };
  });
}

function aidOptions({ actor, choices }: Choosing<Character, { attribute: Attribute }>): FieldOption[] {
  return aidsFor(actor, choices.attribute)
    .filter(({ system }) => !system.always)
    .map(({ id, name, system }) => ({ value: id, label: name, hint: formatList(aidEffects(system)) }));
}

function aidEffects({ modifier, opposing }: Keepsake["system"]): string[] {
  return Object.entries({ modifier, opposing }).flatMap(([key, by]) =>
    by ? localize(`aids.${key}`, { by: signed(by) }) : [],
  );
}

type ApproachChoices = { [Name in keyof Approach]: Choice<Approach[Name]> };

/** `usual` is the Attribute that the roll starts with. */
export function approachChoices(usual: Attribute = "resourcefulness"): ApproachChoices {
  return {
    attribute: oneOfChoice(ATTRIBUTES, {
      default: usual,
      style: "buttons",
      options: ({ actor }: Choosing<Character>) => attributeOptions(actor),
      when: ({ actor }) => !isNpc(actor),
    }),
    advantage: wholeChoice({ half: true }),
    disadvantage: wholeChoice({ half: true }),
    aids: referencesChoice({ options: aidOptions }),
  };
}

/** Those choices in order, for a form that lays out others with them. */
export const APPROACH_FIELDS = ["attribute", "advantage", "disadvantage", "aids"] as const;

export function dcOptions(): FieldOption[] {
  return Array.from({ length: HIGHEST_LISTED_DC }, (_, index) => {
    const dc = index + 1;
    return { value: dc, label: localize("dc", { dc }), hint: localizeIfAny(`dcs.${dc}`)[0] };
  });
}

/** 0 leaves it to the GM, who names it in secret once the dice have fallen. */
export const dcChoice: Choice<number> = {
  ...wholeChoice({ default: USUAL_DC }),
  control: () => ({ type: "select", options: [{ value: 0, label: localize("secretDc") }, ...dcOptions()] }),
};
