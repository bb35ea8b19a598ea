import { printEntry, type ItemRow, type PrintEntry, type PrintSection } from "../../../ui";
import type { Character } from "../characters";
import { localize } from "../strings";
import type { CharacterView } from "./view";
import type { SkillView } from "./skill-views";

function skillValues(skills: readonly SkillView[]): PrintSection["values"] {
  return skills.map(({ name, score }) => ({ label: name, value: `${score}%` }));
}

/** It is made from the sheet's own view, so it holds nothing that the sheet hides. */
export function printSections(actor: Character, view: CharacterView): PrintSection[] {
  const entryOf = ({ id, name, tags }: ItemRow): PrintEntry => {
    const item = actor.items.get(id);
    return item ? printEntry(item, tags) : { name };
  };
  const spells = view.spells.map((spell) => {
    const entry = entryOf(spell);
    const favourites = spell.favourites.map(({ name, cost }) => localize("time.named", { name, left: cost }));
    return { name: entry.name, tags: [...spell.tags, ...favourites], text: `${spell.look} ${entry.text ?? ""}`.trim() };
  });
  const pools = [view.hp, view.mp || []]
    .flat()
    .map(({ label, value, max }) => ({ label, value: `${value.value} / ${max}` }));
  const words = view.fields.flatMap(({ label, type, value }) =>
    type === "text" ? { label, text: String(value) } : [],
  );
  const states = [
    ...view.statuses.flatMap(({ active, label }) => (active ? label : [])),
    ...view.fields.flatMap(({ label, value }) => (value === true ? label : [])),
    ...(view.casting ? [localize("sheet.casting", { name: view.casting.name })] : []),
  ];
  return [
    { scores: view.characteristics.map(({ label, value, affected }) => ({ label, value: affected?.value ?? value })) },
    { scores: [...pools, ...view.derived, ...view.protects].map(({ label, value }) => ({ label, value })) },
    ...view.skillGroups.map(({ label, skills }) => ({ title: label, values: skillValues(skills) })),
    { title: localize("sheet.named"), values: skillValues(view.named.filter(({ called }) => called)) },
    { title: localize("sheet.weapons"), entries: view.weapons.map(entryOf) },
    { title: localize("sheet.spells"), entries: spells },
    { title: localize("sheet.talismans"), entries: view.talismans.map(entryOf) },
    { title: localize("tabs.life"), rows: words, paragraphs: states },
  ];
}
