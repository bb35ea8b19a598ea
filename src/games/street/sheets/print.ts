import { carriedBy, formatList, itemsOf } from "../../../engine";
import { world } from "../../../foundry";
import { motiveRows, type PrintEntry, printEntry, type PrintScore, type PrintView } from "../../../ui";
import { type Character, hasMagic, type Spell } from "../characters";
import { loadGrimoire } from "../grimoires/grimoires";
import { ABILITIES } from "../saves/abilities";
import { abilityName, saveTitle } from "../saves/saving";
import { localize } from "../strings";
import { spellState, spellTags, weaponTags } from "./options";

/** More boxes than this don't fit under a score. */
const MOST_BOXES = 20;

export async function printViewOf(actor: Character): Promise<PrintView> {
  const { system } = actor;
  const { abilities, hp, mana, level, maleficence, nickname, looks } = system;
  const spells = itemsOf(actor, "streetSpell");
  const scores = [
    ...ABILITIES.map((id) => ({ label: abilityName(id), value: abilities[id] })),
    pool("sheet.hp", hp),
    ...(hasMagic(actor) ? [pool("values.mana.value", mana)] : []),
    { label: localize("values.level"), value: level },
  ];
  const rows = [
    { label: localize("sheet.state"), text: formatList([...actor.statuses].map((id) => world.statusName(id))) },
    { label: localize("values.looks"), text: looks },
    ...motiveRows(actor),
    { label: localize("values.grimoire"), text: (await loadGrimoire(world, system.grimoire))?.name ?? "" },
  ];
  const blast = {
    name: localize("actions.maleficence.name"),
    tags: [localize("sheet.maleficenceHint"), saveTitle(maleficence.save), ...carriedBy(actor).map(({ name }) => name)],
    text: maleficence.descriptor,
  };
  return {
    subtitle: nickname && localize("sheet.quoted", { nickname }),
    sections: [
      { scores },
      { rows },
      { title: localize("sheet.spells"), entries: [...(hasMagic(actor) ? [blast] : []), ...spells.map(spellEntry)] },
      {
        title: localize("sheet.weapons"),
        entries: itemsOf(actor, "streetWeapon").map((weapon) => printEntry(weapon, weaponTags(weapon))),
      },
      { title: localize("sheet.books"), entries: itemsOf(actor, "streetGrimoire").map((book) => printEntry(book)) },
    ],
  };
}

function spellEntry(spell: Spell): PrintEntry {
  const { prepared, overcharge } = spell.system;
  const entry = printEntry(spell, [prepared && spellState(spell), ...spellTags(spell)]);
  return { ...entry, text: [entry.text, overcharge].filter(Boolean).join(" ") };
}

/** Its boxes are ticked for what has been lost or spent. */
function pool(label: string, { value, max }: { value: number; max: number }): PrintScore {
  return { label: localize(label), value: `${value} / ${max}`, boxes: max > MOST_BOXES ? 0 : max, ticked: max - value };
}
