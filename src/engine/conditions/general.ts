// The one kind of condition that every game has, and that anyone can write.
import { Condition } from "../changes/condition";
import { GeneralTerms } from "../data/written-condition";
import type { ConditionKind } from "../games/rules";
import { localize } from "../text/localize";

export type GeneralCondition = Condition<GeneralTerms>;

export const USUAL_CONDITION_ICON = "systems/sorceries/icons/core/aura.svg";

/** Foundry refuses any other file as an effect's icon, and a token or a tracker that asked for one would not be drawn. */
const PICTURE = /\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$/i;

export const GENERAL: ConditionKind<GeneralTerms> = {
  kind: "general",
  terms: GeneralTerms,
  look: (_world, { name, terms }) => ({
    name: name.trim() || localize("conditions.presets.marked"),
    img: terms.img && PICTURE.test(terms.img) ? terms.img : USUAL_CONDITION_ICON,
    note: terms.note,
  }),
};

export function isGeneral({ kind }: Condition<unknown>): boolean {
  return kind === GENERAL.kind;
}

/** For `endConditions`: whatever a running spell keeps up. */
export function isPartOf(spellId: string): (condition: Condition) => boolean {
  return ({ terms }) => terms.partOf === spellId;
}
