import { signed } from "../../../engine";
import { templatePath, world } from "../../../foundry";
import {
  type GrowthView,
  growthView,
  type NumberView,
  numberView,
  type ResourceView,
  resourceView,
  tabsOf,
} from "../../../ui";
import { asPlayerCharacter, attributeName, isNeonate, type PlayerCharacter } from "../characters";
import { type Attribute, ATTRIBUTES, isPool } from "../rolling/attributes";
import { usualModifier } from "../rolling/modifiers";
import { localize } from "../strings";
import { type Part, PARTS, SPREAD } from "../tarot/cards";
import { type CardFace, cardFaces } from "../tarot/faces";
import { SharedSheet, type SharedView } from "./shared-sheet";

/** It has a `pool` if it can be lost, and otherwise a `score`. */
interface AttributeView {
  id: Attribute;
  label: string;
  rollsAt: string;
  reason: string;
  pool?: ResourceView;
  score?: NumberView;
}

interface PartView {
  id: Part;
  reading: string;
  cards: { face: CardFace | undefined }[];
}

interface CharacterView extends SharedView {
  isNeonate: boolean;
  isBlank: boolean;
  hasMagic: boolean;
  /** A Neonate's XP, or a Sidekick's Knowledge. */
  counter: NumberView;
  growth: GrowthView;
  attributes: AttributeView[];
  spread: PartView[];
}

/** The sheet of Neonates and Sidekicks. */
export class AwakeningCharacterSheet extends SharedSheet {
  static override DEFAULT_OPTIONS = { position: { width: 960, height: 680 } };
  static override PARTS = { sheet: { template: templatePath("awakening/character") } };
  static override TABS = tabsOf("awakening", ["spread", "magic", "meaningful", "story", "effects"]);

  protected override async view(): Promise<CharacterView> {
    const character = asPlayerCharacter(this.actor);
    const { spread, attributes } = character.system;
    const parts: readonly Part[] = isNeonate(character) ? PARTS : ["past"];
    return {
      ...(await super.view()),
      isNeonate: isNeonate(character),
      isBlank: this.actor.isOwner && spread.past.cards.length === 0,
      hasMagic: attributes.iq.max > 0 || attributes.iq.value > 0,
      counter: isNeonate(character)
        ? numberView(character, "system.xp", localize("values.xp"))
        : numberView(character, "system.knowledge", localize("values.knowledge")),
      // XP is in the seal.
      growth: { ...growthView(character), points: undefined },
      attributes: ATTRIBUTES.map((id) => attributeView(character, id)),
      spread: parts.map((id) => partView(character, id)),
    };
  }
}

function attributeView(character: PlayerCharacter, id: Attribute): AttributeView {
  const label = attributeName(id);
  const reason = character._source.system.reasons[id];
  const view = { id, label, reason, rollsAt: signed(usualModifier(character, id)) };
  if (isPool(id)) return { ...view, pool: resourceView(character, `system.attributes.${id}`, label) };
  return { ...view, score: numberView(character, `system.attributes.${id}.value`, label) };
}

function partView({ system }: PlayerCharacter, id: Part): PartView {
  const { cards, reading } = system.spread[id];
  const faces = cardFaces(world, cards);
  return { id, reading, cards: Array.from({ length: SPREAD[id] }, (_, index) => ({ face: faces[index] })) };
}
