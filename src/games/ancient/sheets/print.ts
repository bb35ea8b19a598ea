// A character's sheet on paper. It draws on the view of the one on screen, so it tells no more than that does.
import { formatList } from "../../../engine";
import {
  type ItemRow,
  motiveRows,
  type PrintEntry,
  printEntry,
  type PrintScore,
  type PrintSection,
  type PrintView,
} from "../../../ui";
import type { Character } from "../characters";
import { woundsOf } from "../health";
import { specialtiesIn } from "../pools/specialties";
import { ATTRIBUTES, essenceOf, KNOWLEDGES, SKILLS, TALENTS } from "../scores";
import { localize } from "../strings";
import { motePool } from "../traits/rules";
import type { CharacterView } from "./character-sheet";

const MOST_BOXES = 30;

/** What has been spent or lost is ticked off. */
function track(key: string, value: number, max: number, notes: (string | false)[] = []): PrintScore {
  const [label, note] = [localize(`values.${key}.value`), notes.filter(Boolean).join(" · ")];
  return { label, value: `${value}/${max}`, note, boxes: max > MOST_BOXES ? 0 : max, ticked: max - value };
}

function vitals({ system }: Character, { committed, penalty, motes }: CharacterView): PrintScore[] {
  const { willpower, health } = system;
  const wounds = Object.entries(woundsOf(health)).map(
    ([kind, count]) => count > 0 && localize(`levels.${kind}`, { count }),
  );
  const held = committed > 0 && localize("sheet.committed", { count: committed });
  return [
    ...(system.nature === "mundane" ? [] : [{ label: localize("names.essence"), value: essenceOf(system) }]),
    track("willpower", willpower.value, willpower.max, [held]),
    ...(motes ? [track("motes", system.motes.value, motePool(system))] : []),
    track("health", health.value, health.max, [
      ...wounds,
      penalty > 0 && localize("sheet.penalty", { count: penalty }),
    ]),
    { label: localize("names.armour"), value: system.armour },
  ];
}

/** A player's sheet keeps a line for each Ability, to pencil dots in. */
function abilitySections(actor: Character): PrintSection[] {
  return [TALENTS, SKILLS, KNOWLEDGES].map((group, index) => ({
    title: localize(`abilityGroups.${index}`),
    values: group.flatMap((id) => {
      const { rating, steady, doubled } = actor.system.abilities[id];
      const marks = [steady ? localize("sheet.steady") : [], doubled ? localize("sheet.doubled") : []].flat();
      const label = [localize(`names.${id}`), formatList(specialtiesIn(actor, id)), ...marks].filter(Boolean);
      return rating > 0 || label.length > 1 || actor.type === "ancientSorcerer"
        ? { label: label.join(" · "), value: rating }
        : [];
    }),
  }));
}

function selfSection(actor: Character, { statuses }: CharacterView): PrintSection {
  const { looks, initiation, powerStat, learned, modifiers } = actor.system;
  const numbers = [
    { label: localize("fields.powerStat"), value: powerStat },
    ...Object.entries(modifiers).map(([id, value]) => ({ label: localize(`modifiers.${id}`), value })),
  ];
  return {
    values: numbers.filter(({ value }) => value !== 0),
    rows: [
      ...motiveRows(actor),
      { label: localize("fields.looks"), text: looks },
      { label: localize("fields.initiation"), text: initiation > 0 ? localize(`initiations.${initiation}`) : "" },
    ],
    paragraphs: [
      formatList(statuses.filter(({ active }) => active).map(({ label }) => label)),
      learned ? localize("fields.learned") : "",
    ],
  };
}

export function printView(actor: Character, view: CharacterView): PrintView {
  const inFull = ({ id, name, tags, summary }: ItemRow): PrintEntry => {
    const item = actor.items.get(id);
    return item ? { ...printEntry(item, tags), summary } : { name, tags };
  };
  const tagged = (spell: ItemRow, ...tags: string[]): PrintEntry =>
    inFull({ ...spell, tags: [...tags, ...spell.tags] });
  const attributes = ATTRIBUTES.map((id) => ({ label: localize(`names.${id}`), value: actor.system.attributes[id] }));
  const shaping = view.casting?.spell;
  const lists = {
    traits: view.traits.map(inFull),
    schools: view.schools,
    held: view.slots.flatMap(({ label, spells }) => spells.map((spell) => tagged(spell, label))),
    running: [...(shaping ? [tagged(shaping, localize("states.shaping"), shaping.gathered)] : []), ...view.running],
    workings: view.workings,
    wonders: view.wonders.map(inFull),
    reagents: view.reagents,
    weapons: view.weapons,
  };
  return {
    subtitle: view.subtitle,
    sections: [
      { scores: vitals(actor, view) },
      { title: localize("advances.attributes"), values: attributes },
      ...abilitySections(actor),
      { title: localize("lists.self"), ...selfSection(actor, view) },
      ...Object.entries(lists).map(([key, entries]) => ({ title: localize(`lists.${key}`), entries })),
    ],
  };
}
