import { isItem, itemsOf } from "../../../core/items";
import { storedNumber, storedValue } from "../../../core/ledger/values";
import { SorceriesActorSheet } from "../../../core/sheets/actor-sheet";
import { richTextView } from "../../../core/sheets/document-sheet";
import { itemRow } from "../../../core/sheets/item-views";
import { numberView, resourceView } from "../../../core/sheets/numbers";
import { saveInTurn, toggleInTurn } from "../../../core/sheets/save-queue";
import { tabsOf } from "../../../core/sheets/tabs";
import { DEAD, statusesView } from "../../../core/statuses";
import { templatePath } from "../../../core/templates";
import { signed } from "../../../core/text";
import { spellKind } from "../actions/channel";
import { modifierOf, reckon } from "../actions/rolling";
import { cardViews } from "../cards";
import {
  asCharacter,
  ASLEEP,
  attributeName,
  type Character,
  GRAPPLING,
  isNeonate,
  isNpc,
  type Keepsake,
  type Npc,
  npcInjury,
  type PlayerCharacter,
  rightsTo,
  SLEEPLESS,
  type Spell,
} from "../characters";
import { type Attribute, ATTRIBUTES, isPool } from "../rules/attributes";
import { PARTS, SPREAD } from "../rules/tarot";
import { maySay, say } from "../words";

type Held = Spell | Keepsake | Item.OfType<"awakeningBond">;

/** What was read from a card is tagged with it. */
function row(item: Held, tags: (string | false)[], summary?: string): object {
  const [face] = cardViews([item.system.card]);
  return itemRow(item, [...tags, face?.name !== item.name && face?.name], summary);
}

function spellRow(spell: Spell): object {
  const { major, lesser, first, lasting } = spell.system;
  return { ...row(spell, [spellKind(major)], lesser || first), isSpell: true, major, lasting };
}

function keepsakeRow(item: Keepsake): object {
  const { modifier, attribute, damage } = item.system;
  const tags = [
    modifier !== 0 && `${signed(modifier)} ${attributeName(attribute)}`,
    damage > 0 && say("weapon", { damage }),
  ];
  return { ...row(item, tags), isWeapon: damage > 0 && item.type === "awakeningItem" };
}

/** What a plain roll of this Attribute adds now, with Exhaustion and whatever always applies. */
function rollsAt(actor: Character, attribute: Attribute): string {
  return signed(modifierOf(reckon(actor, { attribute, advantage: 0, disadvantage: 0, aids: [] })));
}

function isKnown(actor: Actor.Implementation): boolean {
  return storedNumber(actor, "ownership.default") > 0;
}

abstract class SharedSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    actions: {
      async toggleKnown(this: SharedSheet): Promise<void> {
        if (game.user.isGM && this.isEditable)
          await saveInTurn(this.actor, () => ({ "ownership.default": rightsTo(!isKnown(this.actor)) }));
      },
      async toggleLasting(this: SharedSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const spell: unknown = this.itemAt(button);
        if (this.isEditable && isItem(spell, "awakeningSpell")) await toggleInTurn(spell, "system.lasting");
      },
    },
  };

  protected override readonly itemTypes = [
    "awakeningSpell",
    "awakeningItem",
    "awakeningAffinity",
    "awakeningBond",
  ] as const;

  protected override publicView(): { subtitle: string; text: string } {
    const { role, looks } = asCharacter(this.actor).system;
    return { subtitle: role, text: looks };
  }

  protected override async view(): Promise<object> {
    const actor = asCharacter(this.actor);
    const { statuses, system } = actor;
    return {
      type: game.i18n.localize(`TYPES.Actor.${actor.type}`),
      statuses: statusesView(actor, [SLEEPLESS, ASLEEP, GRAPPLING, DEAD]),
      isGrappling: statuses.has(GRAPPLING),
      isTired: system.exhaustion > 0 || statuses.has(ASLEEP),
      exhaustion: numberView(actor, "system.exhaustion", say("values.exhaustion")),
      spells: itemsOf(actor, "awakeningSpell").map(spellRow),
      affinities: itemsOf(actor, "awakeningAffinity").map(keepsakeRow),
      things: itemsOf(actor, "awakeningItem").map(keepsakeRow),
      bonds: itemsOf(actor, "awakeningBond").map((bond) => row(bond, [bond.system.lost && say("fields.lost")])),
      notes: await richTextView(this, "system.notes"),
      ...(isNpc(actor) ? npcView(actor) : characterView(actor)),
    };
  }
}

function characterView(character: PlayerCharacter): object {
  const { spread } = character.system;
  const counter = isNeonate(character) ? "xp" : "knowledge";
  return {
    isNeonate: isNeonate(character),
    isBlank: character.isOwner && spread.past.cards.length === 0,
    hasMagic: character.system.attributes.iq.max > 0,
    counter: numberView(character, `system.${counter}`, say(`values.${counter}`)),
    attributes: ATTRIBUTES.map((id) => {
      const [path, label] = [`system.attributes.${id}`, attributeName(id)];
      return {
        id,
        label,
        rollsAt: rollsAt(character, id),
        reason: storedValue(character, `system.reasons.${id}`),
        ...(isPool(id)
          ? { pool: resourceView(character, path, label) }
          : { score: numberView(character, `${path}.value`, label) }),
      };
    }),
    spread: PARTS.slice(0, isNeonate(character) ? 3 : 1).map((id) => {
      const faces = cardViews(spread[id].cards);
      return {
        id,
        reading: spread[id].reading,
        cards: Array.from({ length: SPREAD[id] }, (_, index) => ({ face: faces[index] })),
      };
    }),
  };
}

function npcView(npc: Npc): object {
  const { knowledge, card } = npc.system;
  const injury = npcInjury(npc);
  return {
    knowledge: numberView(npc, "system.knowledge", attributeName("knowledge")),
    // A token's own actor is in the lists of whoever can see the token.
    introduction: game.user.isGM && !npc.token && { isKnown: isKnown(npc) },
    standing: maySay(`knowledge.${knowledge}`)[0],
    rollsAt: rollsAt(npc, "resourcefulness"),
    health: resourceView(npc, "system.health", say("values.health.value")),
    injury: injury && say(`injuries.${injury}`),
    face: cardViews([card])[0],
  };
}

export class AwakeningCharacterSheet extends SharedSheet {
  static override DEFAULT_OPTIONS = { position: { width: 960, height: 680 } };
  static override PARTS = { sheet: { template: templatePath("awakening/character") } };
  static override TABS = tabsOf("awakening", ["spread", "magic", "meaningful", "story", "effects"]);
}

export class AwakeningNpcSheet extends SharedSheet {
  static override DEFAULT_OPTIONS = { position: { width: 740, height: 680 } };
  static override PARTS = { sheet: { template: templatePath("awakening/npc") } };
  static override TABS = tabsOf("awakening", ["nature", "means", "effects"]);
}
