// A grimoire's spells, as a table to import and export.
import {
  asRichText,
  type Change,
  type Column,
  create,
  type GameTable,
  paragraphs,
  replaceListed,
  set,
  setAll,
  setListed,
  type TableRow,
  type World,
} from "../../../engine";
import type { Spell } from "../characters";
import { IMPACT_EFFECTS, IMPACT_SAVES } from "../harm/impact";
import { ABILITIES } from "../saves/abilities";
import { abilityName, saveTitle } from "../saves/saving";
import { localize, localizeShared } from "../strings";
import { conditionsCell, conditionsColumn, conditionsIn } from "./conditions-column";
import { asGrimoire, type Grimoire, linkedElsewhere, spellsIn } from "./grimoires";

export function descriptionColumn(world: World): Column {
  const readBack = (text: string): string => paragraphs(world.plainText(asRichText(text))).join("\n");
  return { name: "description", headings: [localizeShared("sheet.description")], kind: "text", blank: "", readBack };
}

export function saveLabels(save: string): string[] {
  const ability = ABILITIES.find((each) => each === save);
  return ability ? [abilityName(ability), saveTitle(ability)] : [localize("sheet.noSave")];
}

function spellRow(world: World, spell: Spell): TableRow {
  const { name, system } = spell;
  const { dice, effect, save, scales, overcharge } = system;
  return {
    name,
    description: paragraphs(world.plainText(system.description)).join("\n"),
    dice,
    effect,
    save,
    scales,
    overcharge,
    onThings: system.onThings,
    conditions: conditionsCell(spell),
  };
}

/** Whether changing a spell would change nothing but this grimoire. */
function isOwn({ uuid, pack, actor, system }: Spell, grimoire: Grimoire, elsewhere: ReadonlySet<string>): boolean {
  return !pack && !actor && ["", grimoire.uuid].includes(system.grimoire) && !elsewhere.has(uuid);
}

export const spellTable: GameTable = {
  id: "street.spells",
  holder: "streetGrimoire",
  columns: (world) => [
    {
      name: "name",
      headings: [localizeShared("sheet.name"), localize("columns.spell"), localize("sheet.spells")],
      kind: "text",
      key: true,
    },
    descriptionColumn(world),
    { name: "dice", headings: [localize("values.dice")], kind: "dice", blank: "" },
    {
      name: "effect",
      headings: [localize("values.effect")],
      kind: IMPACT_EFFECTS,
      labelsOf: (effect) => [localize(`sheet.effects.${effect}`)],
      blank: "other",
    },
    { name: "save", headings: [localize("savedWith")], kind: IMPACT_SAVES, labelsOf: saveLabels, blank: "none" },
    { name: "scales", headings: [localize("actions.cast.biggerDice")], kind: "yesNo", blank: true },
    { name: "overcharge", headings: [localize("values.overcharge")], kind: "text", blank: "" },
    { name: "onThings", kind: "yesNo", blank: false },
    conditionsColumn(),
  ],
  read: async (world, holder) => ({
    rows: (await spellsIn(world, asGrimoire(holder))).map((spell) => spellRow(world, spell)),
  }),
  async write(world, holder, edits) {
    const grimoire = asGrimoire(holder);
    const [known, elsewhere] = [await spellsIn(world, grimoire), linkedElsewhere(world, grimoire)];
    const changes = edits.flatMap(({ row, at = known.length }): Change[] => {
      const { name, description = "", conditions, ...values } = row;
      const old = known[at];
      // Text that the file didn't change keeps its links and emphasis.
      const text =
        old && spellRow(world, old).description === description
          ? old.system.description
          : asRichText(String(description));
      const system = { ...values, description: text, carries: conditionsIn({ name, conditions }) };
      if (old && isOwn(old, grimoire, elsewhere)) {
        return [set(old, "name", String(name)), ...setAll(old, system)];
      }
      // A spell of a compendium or of another grimoire stays as it is, and a copy takes its place here.
      const source = {
        name: String(name),
        type: "streetSpell",
        img: old?.img,
        effects: old?.toObject().effects ?? [],
        system: { ...system, grimoire: grimoire.uuid },
      };
      const made = create("Item", null, world.newId(), source);
      const path = "system.spells";
      return [
        made,
        old ? replaceListed(grimoire, path, old.uuid, made.doc) : setListed(grimoire, path, made.doc, true),
      ];
    });
    return { changes };
  },
};
