// What the templates of a character's and an NPC's sheet read.
import type { FieldView, NumberView, RichTextView, StatusView, StepperLabels, ThingRow } from "../../../ui";
import type { SpellRow, TalismanRow } from "./item-rows";
import type { NamedSkillView, SkillView } from "./skill-views";
import type { CastingView } from "./timers";

/** The context for the `openquest/resource` partial. Its maximum is worked out, so the shared one, which edits that, won't do. */
export interface PoolView extends StepperLabels {
  kind: "hp" | "mp";
  label: string;
  value: NumberView;
  max: number;
  base: string;
  fill: number;
}

export interface CharacterView {
  isSorcerer: boolean;
  /** Growth, and an NPC's motives and notes, may tell of magic. If only a secret sorcerer's were hidden, that would mark them out. */
  showsMind: boolean;
  isBlank: boolean;
  characteristics: NumberView[];
  hp: PoolView;
  mp: PoolView | false;
  derived: { label: string; value: number | string; base: string }[];
  resistances: SkillView[];
  statuses: StatusView[];
  casting: CastingView | undefined;
  protects: NumberView[];
  skillGroups: { label: string; skills: SkillView[] }[];
  named: NamedSkillView[];
  namedKinds: Record<string, string>;
  trained: SkillView[];
  spells: SpellRow[];
  talismans: TalismanRow[];
  weapons: ThingRow[];
  fields: FieldView[];
  notes: RichTextView | false;
}
