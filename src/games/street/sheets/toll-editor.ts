import * as v from "valibot";
import { parseDice } from "../../../dice";
import {
  type Data,
  type Field,
  fieldsFor,
  oneOfChoice,
  parseChoices,
  stringsKey,
  type TableResultDoc,
  textChoice,
  wholeChoice,
} from "../../../engine";
import { client, saveInTurn } from "../../../foundry";
import { Toll, TOLL_PAYERS, tollOf, tollText } from "../grimoires/tolls";
import { IMPACT_SAVES } from "../harm/impact";
import { saveTitle } from "../saves/saving";
import { localize, localizeShared, refuse } from "../strings";

const editor = {
  id: "street.toll",
  choices: {
    damage: textChoice({ label: "amounts.damage", hint: "sheet.diceHint", half: true }),
    save: oneOfChoice(IMPACT_SAVES, {
      label: "toll.save",
      half: true,
      options: () =>
        IMPACT_SAVES.map((value) => ({ value, label: value === "none" ? localize("sheet.noSave") : saveTitle(value) })),
    }),
    mana: wholeChoice({ label: "toll.manaLost", hint: "toll.manaHint", half: true }),
    hits: oneOfChoice(TOLL_PAYERS, { label: "toll.hits", labels: "toll.payers", half: true }),
  },
};

/** Asks what a catastrophe takes at once, and saves it on its row. */
export async function editToll(row: TableResultDoc): Promise<void> {
  const { world, user, screen } = client;
  const fields = (choices: Data): Field[] =>
    fieldsFor({ world, user, screen, gameId: "street", actor: null, choices }, editor.choices);
  const read = (values: Data): Toll => {
    const toll = v.parse(
      Toll,
      parseChoices(editor, values, () => fields(values)),
    );
    if (toll.damage && !parseDice(toll.damage)) refuse("badDice", { name: row.name, dice: toll.damage });
    return toll;
  };
  const answer = await client.showDialog({
    help: stringsKey("street.catastrophe"),
    title: localize("toll.edit"),
    confirm: localizeShared("conditions.keep"),
    theme: "street",
    values: tollOf(row),
    fields,
    preview: (values) => ({ heading: { text: row.name }, tags: [tollText(read(values))].filter(Boolean) }),
  });
  if (answer) await saveInTurn(row, () => ({ flags: { sorceries: read(answer) } }));
}
