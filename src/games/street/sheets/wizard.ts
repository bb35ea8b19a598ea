import * as v from "valibot";
import { fits } from "../../../dice";
import { dieView, itemsOf, valueAt } from "../../../engine";
import { renderTemplate, viewer, world } from "../../../foundry";
import {
  anyOf,
  drawFrom,
  itemOption,
  type RolledColumn,
  throwInWizard,
  type WizardPlan,
  type WizardStep,
} from "../../../ui";
import { asCharacter, TABLES } from "../characters";
import { availableGrimoires, spellsIn } from "../grimoires/grimoires";
import { startingGrimoire } from "../growth/create";
import { creationDice, rolledMage, STARTING } from "../growth/rules";
import { ABILITIES } from "../saves/abilities";
import { abilityName, abilityOptions } from "../saves/saving";
import { localize, localizeShared, refuse, warnIf } from "../strings";

const textOrBlank = v.fallback(v.string(), "");
const Draft = v.object({
  grimoire: textOrBlank,
  faces: v.fallback(v.array(v.array(v.number())), []),
  rerolls: v.fallback(v.number(), 0),
  prepared: v.fallback(v.picklist([0, 1, 2]), 0),
  descriptor: textOrBlank,
  ability: v.fallback(v.union([v.picklist(ABILITIES), v.literal("")]), ""),
  name: textOrBlank,
  nickname: textOrBlank,
  looks: textOrBlank,
});
type Draft = v.InferOutput<typeof Draft>;

async function usableGrimoires(): ReturnType<typeof availableGrimoires> {
  const grimoires = await availableGrimoires(viewer);
  const spells = await Promise.all(grimoires.map((grimoire) => spellsIn(world, grimoire)));
  return grimoires.filter((_grimoire, index) => (spells[index]?.length ?? 0) >= STARTING.spells);
}

const chooseGrimoire: WizardStep<Draft> = {
  id: "grimoire",
  fills: ["grimoire"],
  async page({ grimoire }) {
    const options = (await usableGrimoires()).map(itemOption);
    if (options.length === 0) refuse("noGrimoire");
    return {
      fields: [{ type: "choice", name: "grimoire", label: localize("values.grimoire"), options, stacked: true }],
      complete: options.some(({ value }) => value === grimoire),
    };
  },
  randomise: async () => ({ grimoire: anyOf(await usableGrimoires())?.uuid ?? refuse("noGrimoire") }),
  reconcile: async ({ grimoire }) =>
    (await usableGrimoires()).some(({ uuid }) => uuid === grimoire) ? {} : { grimoire: "" },
};

const rollMage: WizardStep<Draft> = {
  id: "roll",
  fills: ["faces"],
  async page({ grimoire, faces, rerolls }) {
    const { spells } = await startingGrimoire(world, grimoire);
    const isRolled = fits(faces, creationDice(spells.length).groups);
    const rolled = rolledMage(faces, spells.length);
    const score = (label: string, value: number, sides: number, face = 0): RolledColumn => {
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
      score(localize("sheet.hp"), rolled.hp, 6, rolled.hp),
    ];
    const options = rolled.spells
      .flatMap((index) => spells[index] ?? [])
      .map((spell, value) => ({ ...itemOption(spell), value }));
    const label = localize("wizard.roll.prepared");
    return {
      html: await renderTemplate("core/rolled", { columns }),
      fields: isRolled ? [{ type: "choice", name: "prepared", label, options, stacked: true }] : [],
      complete: isRolled,
      warnings: warnIf(rerolls > 0, "rerolled", { count: rerolls + 1 }),
    };
  },
  async randomise({ grimoire, faces, rerolls }) {
    const { spells } = await startingGrimoire(world, grimoire);
    const thrown = await throwInWizard({ dice: creationDice(spells.length) });
    return { faces: thrown, rerolls: faces.length > 0 ? rerolls + 1 : rerolls };
  },
  /** Only the last group of dice depends on the grimoire, so the scores stand. */
  async reconcile({ grimoire, faces, rerolls }) {
    const { groups } = creationDice((await startingGrimoire(world, grimoire)).spells.length);
    if (fits(faces, groups)) return {};
    const scores = faces.slice(0, -1);
    if (!fits(scores, groups.slice(0, -1))) return { faces: [] };
    const picks = await throwInWizard({ dice: { groups: groups.slice(-1), bonus: 0 } });
    return { faces: [...scores, ...picks], rerolls: rerolls + 1 };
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
        label: localize("values.maleficence.descriptor"),
        placeholder: localize("sheet.descriptorHint"),
      },
      {
        type: "choice",
        name: "ability",
        label: localize("savedWith"),
        options: abilityOptions(),
        hint: localize("wizard.maleficence.saveHint"),
      },
    ],
    complete: descriptor.trim() !== "" && ability !== "",
  }),
  async randomise() {
    const { name, _source } = await drawFrom(`${TABLES}.streetMaleficnce`);
    return { descriptor: name, ability: v.parse(v.picklist(ABILITIES), valueAt(_source, "flags.sorceries.save")) };
  },
};

const describeMage: WizardStep<Draft> = {
  id: "self",
  fills: ["name", "nickname", "looks"],
  page: async ({ name }) => ({
    fields: [
      { type: "text", name: "name", label: localizeShared("sheet.name") },
      {
        type: "text",
        name: "nickname",
        label: localize("values.nickname"),
        placeholder: localize("sheet.nicknameHint"),
      },
      {
        type: "text",
        name: "looks",
        label: localize("values.looks"),
        placeholder: localize("sheet.looksHint"),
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
    itemsOf(asCharacter(actor), "streetSpell").length > 0
      ? localize("wizard.replaces", { name: actor.name })
      : undefined,
};
