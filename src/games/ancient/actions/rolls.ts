// The plain rolls that let a fight be played.
import * as v from "valibot";
import { defineAction, type Parsed } from "../../../core/actions/action";
import { countChoice, idChoice, targetsChoice, wholeChoice } from "../../../core/actions/choices";
import { fightInView, findFight, takePlace } from "../../../core/fights";
import { itemsOf, ownItem } from "../../../core/items";
import type { Field } from "../../../core/sheets/fields";
import { dice, total } from "../../../dice/formula";
import {
  asCharacter,
  type Character,
  conditionWarnings,
  othersField,
  othersTargeted,
  picked,
  ratingOf,
  scoreOf,
} from "../characters";
import { chanceOf, Pool, poolOf, rollForecast, rolling, SCORES, tellPool } from "../pools";
import { netOf } from "../roll";
import { HARMS, woundPenalty } from "../rules/harm";
import { ABILITIES, ATTRIBUTES } from "../rules/scores";
import { abilityOptions, shiftChoice } from "../terms";
import { takeTurn } from "../turns";
import { againstFields, targetedWarder, wardDice } from "../wards";
import { fullWidth, optionsOf, say, selectField, wholeField } from "../words";
import { next } from "./requests";

const odds = { difficulty: v.optional(wholeChoice(0, 99), 6), bonus: shiftChoice };

function oddsForm(): Field[] {
  return fullWidth([wholeField("difficulty", { max: 99 }), wholeField("bonus", { min: -99, max: 99 })]);
}

const choices = {
  attribute: v.optional(v.picklist([...ATTRIBUTES, "willpower"]), "wits"),
  ability: v.optional(v.picklist([...ABILITIES, "none"]), "none"),
  against: idChoice,
  ...odds,
};

function plainPool(actor: Character, { attribute, ability, against, difficulty, bonus }: Parsed<typeof choices>): Pool {
  const score = attribute === "willpower" ? actor.system.willpower.max : scoreOf(actor, attribute);
  const from = {
    [attribute]: score,
    [ability]: ratingOf(actor, ability),
    ward: wardDice(actor, against),
    modifier: bonus,
  };
  return poolOf(actor, from, { base: difficulty }, ability);
}

function titleOf({ attribute, ability }: Parsed<typeof choices>): string {
  return [attribute, ability].flatMap((name) => (name === "none" ? [] : say(`names.${name}`))).join(" + ");
}

export const roll = defineAction({
  id: "ancient.roll",
  choices,
  facts: { pool: Pool },
  verdicts: SCORES,
  subject: asCharacter,
  suggest: (actor) => ({ against: targetedWarder(actor) }),
  form: (actor) => [
    selectField("attribute", optionsOf("names", [...ATTRIBUTES, "willpower"])),
    selectField("ability", [...optionsOf("names", ["none"]), ...abilityOptions(actor)]),
    ...oddsForm(),
    ...fullWidth(againstFields(actor)),
  ],
  prepare(actor, chosen, earlier) {
    const pool = earlier?.pool ?? plainPool(actor, chosen);
    const forecast = { ...rollForecast(pool), warnings: conditionWarnings(actor) };
    return { facts: { pool }, ...rolling(actor, pool), forecast, resolve: () => ({}) };
  },
  prompt: (actor, chosen) => ({
    text: `${titleOf(chosen)} · ${say("pool.difficulty", { face: chosen.difficulty })}`,
    answers: [{ label: say("actions.roll.confirm"), chance: chanceOf(plainPool(actor, chosen), 1) }],
  }),
  tell: (step) => ({ ...tellPool(step), title: titleOf(step.choices) }),
});

const UNARMED = { ability: "brawl", damage: 0, kind: "bashing", muscle: true } as const;

/** Each success after the first adds a die of damage. `defence` is the successes of a dodge or a parry. */
export const attack = defineAction({
  id: "ancient.attack",
  choices: { item: idChoice, targets: targetsChoice, ...odds, defence: countChoice },
  facts: { name: v.string(), img: v.string(), pool: Pool, damage: v.number(), kind: v.picklist(HARMS) },
  verdicts: SCORES,
  wide: true,
  subject: asCharacter,
  suggest: (actor) => ({
    item: itemsOf(actor, "ancientWeapon")[0]?.id ?? "",
    targets: othersTargeted(actor).slice(0, 1),
  }),
  form(actor, { targets }) {
    const weapons = itemsOf(actor, "ancientWeapon").map(({ id, name }) => ({ value: id, label: name }));
    const options = [...weapons, { value: "", label: say("actions.attack.unarmed") }];
    return fullWidth([
      selectField("item", options),
      othersField(actor, targets, { many: false }),
      ...oddsForm(),
      wholeField("defence"),
    ]);
  },
  prepare(actor, { item, targets, difficulty, bonus, defence }, earlier) {
    const weapon = item && !earlier ? ownItem(actor, "ancientWeapon", item) : undefined;
    const { ability, damage, kind, muscle } = weapon?.system ?? UNARMED;
    const ward = Math.min(0, ...picked(targets).map(({ uuid }) => wardDice(actor, uuid)));
    const skill = { dexterity: scoreOf(actor, "dexterity"), [ability]: ratingOf(actor, ability) };
    const facts = earlier ?? {
      name: weapon?.name ?? say("actions.attack.unarmed"),
      img: weapon?.img ?? "systems/sorceries/icons/ancient/punch.svg",
      pool: poolOf(actor, { ...skill, size: actor.system.size, ward, modifier: bonus }, { base: difficulty }, ability),
      damage: Math.round(damage + (muscle ? scoreOf(actor, "strength") : 0)),
      kind,
    };
    const { spends, warnings } = takeTurn(actor);
    return {
      facts,
      spends,
      ...rolling(actor, facts.pool),
      forecast: {
        ...rollForecast(facts.pool, say("odds.hit"), defence + 1),
        heading: { text: facts.name, img: facts.img },
        tags: [say("damageDice", { count: facts.damage, kind: say(`harms.${kind}`) })],
        warnings: [...conditionWarnings(actor), ...warnings],
      },
      resolve(score) {
        const extra = netOf(score) - defence - 1;
        const blow = { dice: facts.damage + extra, kind: facts.kind, targets };
        return { requests: extra < 0 ? [] : [next("damage", actor, blow)] };
      },
    };
  },
  tell: (step) => ({
    ...tellPool(step),
    title: step.facts.name,
    img: step.facts.img,
    tags: [say("actions.attack.name")],
    lines: netOf(step.verdict) > step.choices.defence ? [] : [say("actions.attack.misses")],
  }),
});

/** Dexterity + Wits less wounds, and the hundredths that settle a tie. An NPC has none, as they would show its scores. */
function reflexesOf(actor: Character): { bonus: number; tiebreak: number } {
  const speed = Math.round(scoreOf(actor, "dexterity") + scoreOf(actor, "wits"));
  return {
    bonus: speed - woundPenalty(actor.system.health),
    tiebreak: actor.hasPlayerOwner ? Math.min(speed, 99) / 100 : 0,
  };
}

export const initiative = defineAction({
  id: "ancient.initiative",
  choices: { combat: idChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  suggest: fightInView,
  prepare(actor, chosen) {
    const combat = findFight(chosen.combat);
    const { bonus, tiebreak } = reflexesOf(actor);
    const thrown = dice(1, 10, bonus);
    return {
      facts: {},
      roll: { dice: thrown, hidden: !actor.hasPlayerOwner },
      forecast: { spread: { label: say("actions.initiative.name"), dice: thrown } },
      judge: (faces) => total(faces, bonus),
      resolve: (order: number) => ({ changes: [takePlace(combat, actor, order + tiebreak)] }),
    };
  },
  tell: ({ verdict: order, insider }) => ({
    title: say("actions.initiative.name"),
    dice: insider ? undefined : [],
    result: { text: say("actions.initiative.result", { order }), tone: "plain" },
  }),
});
