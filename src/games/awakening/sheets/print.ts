// The printed sheet of any character.
import { itemsOf, type Row, signed, typeName } from "../../../engine";
import { world } from "../../../foundry";
import {
  motiveRows,
  type PrintEntry,
  printEntry,
  type PrintScore,
  type PrintSection,
  type PrintView,
} from "../../../ui";
import {
  attributeName,
  type Character,
  isNeonate,
  isNpc,
  type Npc,
  type PlayerCharacter,
  type Spell,
} from "../characters";
import { npcInjury } from "../harm/vitals";
import { ATTRIBUTES, isPool } from "../rolling/attributes";
import { usualModifier } from "../rolling/modifiers";
import { localize } from "../strings";
import { PARTS } from "../tarot/cards";
import { cardFaces, cardNames } from "../tarot/faces";
import { bondRow, keepsakeRow, spellRow } from "./item-rows";

function pool({ value, max }: { value: number; max: number }): Pick<PrintScore, "value"> {
  return { value: `${value} / ${max}` };
}

function rollsAt(modifier: number): string {
  return localize("sheet.rollsAt", { at: signed(modifier) });
}

function fieldRows<Key extends string>(system: Record<Key, string>, keys: Key[]): Row[] {
  return keys.map((key) => ({ label: localize(`fields.${key}`), text: system[key] }));
}

function scoresOf(actor: Character): PrintScore[] {
  if (isNpc(actor)) {
    const { knowledge, health } = actor.system;
    const injury = npcInjury(actor);
    return [
      { label: attributeName("knowledge"), value: knowledge, note: rollsAt(usualModifier(actor, "resourcefulness")) },
      { label: localize("values.health.value"), ...pool(health), note: injury ? localize(`injuries.${injury}`) : "" },
    ];
  }
  const { attributes } = actor.system;
  const scores = ATTRIBUTES.map((id) => ({
    label: localize(`short.${id}`),
    ...(isPool(id) ? pool(attributes[id]) : { value: attributes[id].value }),
    note: rollsAt(usualModifier(actor, id)),
  }));
  return isNeonate(actor) ? scores : [...scores, { label: attributeName("knowledge"), value: actor.system.knowledge }];
}

function storyOf({ system }: PlayerCharacter): PrintSection[] {
  const entries = PARTS.flatMap((part) => {
    const { cards, reading } = system.spread[part];
    const tags = cardFaces(world, cards).map(({ name }) => name);
    return tags.length > 0 || reading ? { name: localize(`draws.${part}`), tags, text: reading } : [];
  });
  const reasons = ATTRIBUTES.map((id) => ({ label: attributeName(id), text: system.reasons[id] }));
  return [
    { title: localize("tabs.spread"), entries },
    { title: localize("tabs.story"), rows: [...fieldRows(system, ["priorities", "looks"]), ...reasons] },
  ];
}

function natureOf(npc: Npc): PrintSection[] {
  const { system } = npc;
  const nature = fieldRows(system, ["expertise", "hiding", "temperament", "looks", "desire", "scar"]);
  const card = { label: localize("fields.card"), text: cardNames(world, [system.card]) };
  return [{ title: localize("tabs.nature"), rows: [...motiveRows(npc), ...nature, card] }];
}

function spellEntry(spell: Spell): PrintEntry {
  const { first, lesser, lasting } = spell.system;
  const entry = printEntry(spell, [...spellRow(spell).tags, lasting && localize("fields.lasting")]);
  return {
    ...entry,
    text: [first, lesser && localize("sheet.lesser", { lesser }), entry.text].filter(Boolean).join(" "),
  };
}

export function printViewOf(actor: Character): PrintView {
  const { role, exhaustion } = actor.system;
  const keepsakes = (type: "awakeningItem" | "awakeningAffinity"): PrintEntry[] =>
    itemsOf(actor, type).map((item) => printEntry(item, keepsakeRow(item).tags));
  const lists = {
    awakeningSpell: itemsOf(actor, "awakeningSpell").map(spellEntry),
    awakeningAffinity: keepsakes("awakeningAffinity"),
    awakeningBond: itemsOf(actor, "awakeningBond").map((bond) => printEntry(bond, bondRow(bond).tags)),
    awakeningItem: keepsakes("awakeningItem"),
  };
  const statuses = [...actor.statuses].map((id) => world.statusName(id));
  return {
    subtitle: [isNpc(actor) ? "" : typeName("Actor", actor.type), role, ...statuses].filter(Boolean).join(" · "),
    sections: [
      { scores: [...scoresOf(actor), { label: localize("values.exhaustion"), value: exhaustion }] },
      ...(isNpc(actor) ? natureOf(actor) : storyOf(actor)),
      ...Object.entries(lists).map(([type, entries]) => ({ title: localize(`lists.${type}.name`), entries })),
    ],
  };
}
