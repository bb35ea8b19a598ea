// A grimoire's spells, as a table to import and export.
import type { Cell, Column, Row } from "../../core/importer/columns";
import type { GameTable } from "../../core/importer/table";
import { type Change, create, set, setListed } from "../../core/ledger/change";
import { asRichText, paragraphs, t } from "../../core/text";
import { abilityName, saveTitle } from "./actions/rolling";
import type { Spell } from "./characters";
import { SPELL_EFFECTS, SPELL_SAVES } from "./data/spell";
import { asGrimoire, type Grimoire, linkedElsewhere, spellsIn } from "./grimoires";
import { ABILITIES } from "./rules/abilities";
import { say } from "./words";

export function descriptionColumn(): Column {
  const readBack = (text: string): string => paragraphs(asRichText(text)).join("\n");
  return { name: "description", headings: [t("sheet.description")], kind: "text", blank: "", readBack };
}

function saveLabels(save: string): string[] {
  const ability = ABILITIES.find((each) => each === save);
  return ability ? [abilityName(ability), saveTitle(ability)] : [say("sheet.noSave")];
}

function spellRow({ name, system }: Spell): Row {
  const { dice, effect, save, scales, overcharge } = system;
  return { name, description: paragraphs(system.description).join("\n"), dice, effect, save, scales, overcharge };
}

/** Whether changing a spell would change nothing but this grimoire. */
function isOwn({ uuid, pack, parent, system }: Spell, grimoire: Grimoire, elsewhere: ReadonlySet<string>): boolean {
  return !pack && !parent && ["", grimoire.uuid].includes(system.grimoire) && !elsewhere.has(uuid);
}

export const spellTable: GameTable = {
  id: "street.spells",
  holder: "streetGrimoire",
  columns: () => [
    { name: "name", headings: [t("sheet.name"), say("columns.spell"), say("sheet.spells")], kind: "text", key: true },
    descriptionColumn(),
    { name: "dice", headings: [say("values.dice")], kind: "dice", blank: "" },
    {
      name: "effect",
      headings: [say("values.effect")],
      kind: SPELL_EFFECTS,
      labelsOf: (effect) => [say(`sheet.effects.${effect}`)],
      blank: "other",
    },
    { name: "save", headings: [say("savedWith")], kind: SPELL_SAVES, labelsOf: saveLabels, blank: "none" },
    { name: "scales", headings: [say("actions.cast.biggerDice")], kind: "yesNo", blank: true },
    { name: "overcharge", headings: [say("values.overcharge")], kind: "text", blank: "" },
  ],
  read: async (holder) => ({ rows: (await spellsIn(asGrimoire(holder))).map(spellRow) }),
  async write(holder, edits) {
    const grimoire = asGrimoire(holder);
    const [known, elsewhere] = [await spellsIn(grimoire), linkedElsewhere(grimoire)];
    const changes = edits.flatMap(({ row, at = known.length }): Change[] => {
      const { name, description = "", ...values } = row;
      const old = known[at];
      // Text that the file didn't change keeps its links and emphasis.
      const text =
        old && spellRow(old).description === description ? old.system.description : asRichText(String(description));
      const system: Record<string, Cell> = { ...values, description: text };
      if (old && isOwn(old, grimoire, elsewhere)) {
        return [
          set(old, "name", String(name)),
          ...Object.entries(system).map(([key, to]) => set(old, `system.${key}`, to)),
        ];
      }
      // A spell of a compendium or of another grimoire stays as it is, and a copy takes its place here.
      const source = {
        name: String(name),
        type: "streetSpell",
        img: old?.img,
        effects: old?.toObject().effects ?? [],
        system: { ...system, grimoire: grimoire.uuid },
      };
      const made = create("Item", null, source);
      const replaced = old ? [setListed(grimoire, "system.spells", old.uuid, false)] : [];
      return [made, ...replaced, setListed(grimoire, "system.spells", made.doc, true)];
    });
    return { changes };
  },
};
