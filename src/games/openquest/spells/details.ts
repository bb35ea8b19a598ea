// Text, "Spell List and Casting Magic": what some spells ask their caster to name.
import { type Choice, type Choosing, type Chosen, formatList, manyOfChoice, textChoice } from "../../../engine";
import { localize, refuse } from "../strings";
import type { Design, SpellKind } from "./kinds";

const SENSES = ["sight", "hearing", "smell", "taste", "touch"] as const;
const FOOLED_SENSES = 2;
const MAX_DETAIL = 200;

export const DETAILS = ["senses", "belonging", "emotion", "object", "question"] as const;

type DetailChoices = Record<"belonging" | "emotion" | "object" | "question", Choice<string>> & {
  senses: Choice<(typeof SENSES)[number][]>;
};
export type Details = Chosen<DetailChoices>;

/** Each shows only if one of the spells that `designsOf` gives asks for it. */
export function detailChoices<Chooser extends Choosing>(designsOf: (choosing: Chooser) => Design[]): DetailChoices {
  const askedBy = (...kinds: Design[]): { when(choosing: Chooser): boolean } => ({
    when: (choosing) => designsOf(choosing).some((design) => kinds.includes(design)),
  });
  return {
    senses: manyOfChoice(SENSES, { ...askedBy("fool"), labels: "fooled", suggest: () => ["sight", "hearing"] }),
    belonging: textChoice({ ...askedBy("scry"), max: MAX_DETAIL }),
    emotion: textChoice({ ...askedBy("compel"), max: MAX_DETAIL }),
    object: textChoice({ ...askedBy("animate"), max: MAX_DETAIL }),
    question: textChoice({ ...askedBy("divine", "question"), max: MAX_DETAIL }),
  };
}

/** What was named for this spell, in words, or "". */
export function detailOf({ kind, element }: { kind: SpellKind; element: string }, details?: Details): string {
  if (kind === "shape") return localize(`elements.${element}`);
  if (!details) return "";
  const { senses, belonging: scry, emotion: compel, object: animate, question } = details;
  const typed: Partial<Record<SpellKind, string>> = { scry, compel, animate, question, divine: question };
  if (kind !== "fool") return typed[kind] ?? "";
  const fooled = SENSES.filter((sense) => senses.includes(sense));
  return fooled.length === FOOLED_SENSES
    ? formatList(fooled.map((sense) => localize(`fooled.${sense}`)))
    : refuse("twoSenses");
}

/** The sentence that says it, for a card or a sheet. */
export function detailLine({ kind, detail }: { kind: string; detail?: string }): string[] {
  return detail ? [localize(`details.${kind}`, { detail })] : [];
}
