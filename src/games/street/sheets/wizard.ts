import * as v from "valibot";
import { anyOf, drawFrom } from "../../../core/chance";
import { audienceFor, currentMode } from "../../../core/chat/audience";
import { itemsOf } from "../../../core/items";
import { dieView } from "../../../core/rolls/die";
import { throwDice } from "../../../core/rolls/throw";
import { itemOption } from "../../../core/sheets/item-views";
import type { WizardPlan, WizardStep } from "../../../core/sheets/wizard";
import { renderTemplate } from "../../../core/templates";
import { t } from "../../../core/text";
import { type Dice, fits } from "../../../dice/formula";
import { startingGrimoire } from "../actions/create";
import { abilityChoice, abilityField, abilityName } from "../actions/rolling";
import { asCharacter } from "../characters";
import { availableGrimoires, spellsIn } from "../grimoires";
import { ABILITIES } from "../rules/abilities";
import { creationDice, rolledMage, STARTING } from "../rules/growth";
import { deny, say } from "../words";

const words = v.fallback(v.string(), "");
const Draft = v.object({
  grimoire: words,
  faces: v.fallback(v.array(v.array(v.number())), []),
  prepared: v.fallback(v.picklist([0, 1, 2]), 0),
  descriptor: words,
  ability: v.fallback(v.union([abilityChoice, v.literal("")]), ""),
  name: words,
  nickname: words,
  looks: words,
});
type Draft = v.InferOutput<typeof Draft>;

const TABLES = "Compendium.sorceries.street-tables.RollTable";

async function usableGrimoires(): ReturnType<typeof availableGrimoires> {
  const grimoires = await availableGrimoires();
  const spells = await Promise.all(grimoires.map(spellsIn));
  return grimoires.filter((_grimoire, index) => (spells[index]?.length ?? 0) >= STARTING.spells);
}

async function roll(dice: Dice): Promise<number[][]> {
  // The wizard shows the player these dice, so they can't be blind.
  const audience = { ...audienceFor(currentMode(), game.user.id), blind: false };
  return (await throwDice({ dice }, audience)).map((group) => [...group]);
}

const chooseGrimoire: WizardStep<Draft> = {
  id: "grimoire",
  fills: ["grimoire"],
  async page({ grimoire }) {
    const options = (await usableGrimoires()).map(itemOption);
    if (options.length === 0) deny("noGrimoire");
    return {
      fields: [{ type: "choice", name: "grimoire", label: say("values.grimoire"), options, stacked: true }],
      complete: options.some(({ value }) => value === grimoire),
    };
  },
  randomise: async () => ({ grimoire: anyOf(await usableGrimoires())?.uuid ?? deny("noGrimoire") }),
  mend: async ({ grimoire }) =>
    (await usableGrimoires()).some(({ uuid }) => uuid === grimoire) ? {} : { grimoire: "" },
};

const rollMage: WizardStep<Draft> = {
  id: "roll",
  fills: ["faces"],
  async page({ grimoire, faces }) {
    const { spells } = await startingGrimoire(grimoire);
    const isRolled = fits(faces, creationDice(spells.length).groups);
    const rolled = rolledMage(faces, spells.length);
    const score = (label: string, value: number, sides: number, face = 0): object => {
      const plus = sides === 12 ? `+ ${STARTING.scoreBonus}` : "";
      return {
        label,
        formula: isRolled ? plus : `1d${sides} ${plus}`,
        value: isRolled ? value : "?",
        dice: isRolled && [dieView(sides, face)],
      };
    };
    const columns = [
      ...ABILITIES.map((ability, index) =>
        score(abilityName(ability), rolled.abilities[ability], 12, faces[0]?.[index]),
      ),
      score(say("sheet.hp"), rolled.hp, 6, rolled.hp),
    ];
    const options = rolled.spells
      .flatMap((index) => spells[index] ?? [])
      .map((spell, value) => ({ ...itemOption(spell), value }));
    const label = say("wizard.roll.prepared");
    return {
      html: await renderTemplate("core/rolled", { columns }),
      fields: isRolled ? [{ type: "choice", name: "prepared", label, options, stacked: true }] : [],
      complete: isRolled,
    };
  },
  async randomise({ grimoire }) {
    const { spells } = await startingGrimoire(grimoire);
    return { faces: await roll(creationDice(spells.length)) };
  },
  /** Only the last group of dice depends on the grimoire, so the scores stand. */
  async mend({ grimoire, faces }) {
    const { groups } = creationDice((await startingGrimoire(grimoire)).spells.length);
    if (fits(faces, groups)) return {};
    const scores = faces.slice(0, -1);
    if (!fits(scores, groups.slice(0, -1))) return { faces: [] };
    return { faces: [...scores, ...(await roll({ groups: groups.slice(-1), bonus: 0 }))] };
  },
};

const describeMaleficence: WizardStep<Draft> = {
  id: "maleficence",
  fills: ["descriptor", "ability"],
  page: async ({ descriptor, ability }) => ({
    fields: [
      {
        type: "text",
        name: "descriptor",
        label: say("values.maleficence.descriptor"),
        placeholder: say("sheet.descriptorHint"),
      },
      { ...abilityField(say("savedWith")), hint: say("wizard.maleficence.saveHint") },
    ],
    complete: descriptor.trim() !== "" && ability !== "",
  }),
  async randomise() {
    const { name, flags } = await drawFrom(`${TABLES}.streetMaleficnce`);
    return { descriptor: name, ability: v.parse(abilityChoice, foundry.utils.getProperty(flags, "sorceries.save")) };
  },
};

const describeMage: WizardStep<Draft> = {
  id: "self",
  fills: ["name", "nickname", "looks"],
  page: async ({ name }) => ({
    fields: [
      { type: "text", name: "name", label: t("sheet.name") },
      {
        type: "text",
        name: "nickname",
        label: say("values.nickname"),
        placeholder: say("sheet.nicknameHint"),
      },
      {
        type: "text",
        name: "looks",
        label: say("values.looks"),
        placeholder: say("sheet.looksHint"),
        long: true,
      },
    ],
    complete: name.trim() !== "",
  }),
  randomise: async () => ({
    name: (await drawFrom(`${TABLES}.streetNames00000`)).name,
    nickname: (await drawFrom(`${TABLES}.streetNicknames0`)).name,
    looks: (await drawFrom(`${TABLES}.streetLooks00000`)).name,
  }),
};

export const wizard: WizardPlan<Draft> = {
  game: "street",
  action: "street.create",
  draft: Draft,
  steps: [chooseGrimoire, rollMage, describeMaleficence, describeMage],
  start(actor) {
    const { nickname, looks } = asCharacter(actor).system;
    return { nickname, looks };
  },
  finish: ({ faces, ability, ...choices }) => ({ faces, choices: { ...choices, save: ability } }),
  warning: (actor) =>
    itemsOf(asCharacter(actor), "streetSpell").length > 0 ? say("wizard.replaces", { name: actor.name }) : undefined,
};
