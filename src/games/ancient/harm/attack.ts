import * as v from "valibot";
import {
  automaticRequest,
  CARRIED_FACT,
  carriedInUse,
  carriedRows,
  type Choosing,
  conditionRequests,
  defineAction,
  type FieldOption,
  findOwnItem,
  itemChoice,
  itemsOf,
  ownItem,
  pendingConditions,
  staking,
  targetsChoice,
  triggeredBy,
  wholeChoice,
} from "../../../engine";
import { asCharacter, type Character, ratingOf } from "../characters";
import { HARMS } from "../health";
import { poolPreview } from "../pools/odds";
import { poolOf, poolRows } from "../pools/pool";
import { rollScores } from "../pools/scores";
import { specialtyChoice, specialtyDice, specialtyTags, specialtyWarnings } from "../pools/specialties";
import { plainTermsChoices } from "../pools/terms";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts } from "../pools/throwing";
import { wardDice } from "../spells/wards";
import { localize } from "../strings";
import { takeTurn } from "../turns/turns";
import { damageDiceText } from "./wounds";

const UNARMED = { ability: "brawl", damage: 0, kind: "bashing", muscle: true } as const;
const UNARMED_ICON = "systems/sorceries/icons/ancient/punch.svg";

function weaponOptions({ actor }: Choosing<Character>): FieldOption[] {
  const weapons = itemsOf(actor, "ancientWeapon").map(({ id, name }) => ({ value: id, label: name }));
  return [...weapons, { value: "", label: localize("actions.attack.unarmed") }];
}

/** Dexterity and the weapon's Ability. With no `item`, it is with bare hands. */
export const attack = defineAction({
  id: "ancient.attack",
  actor: asCharacter,
  choices: {
    item: itemChoice({
      half: false,
      options: weaponOptions,
      suggest: ({ actor }: Choosing<Character>) => itemsOf(actor, "ancientWeapon")[0]?.id,
    }),
    specialty: specialtyChoice(
      ({ actor, choices }) => (findOwnItem(actor, "ancientWeapon", String(choices.item))?.system ?? UNARMED).ability,
    ),
    targets: targetsChoice({ others: true, one: true, fromTokens: true }),
    ...plainTermsChoices,
    /** The successes of a dodge or a parry. */
    defence: wholeChoice({ half: false }),
  },
  wide: true,
  facts: {
    ...POOL_FACTS,
    name: v.string(),
    img: v.string(),
    damage: v.number(),
    kind: v.picklist(HARMS),
    carried: CARRIED_FACT,
  },
  verdicts: "signed",
  revise: (_choosing, changed) => (changed === "item" ? { specialty: "" } : {}),
  snapshot({ world, actor, choices: { item, specialty, targets, difficulty, bonus } }) {
    const weapon = item ? ownItem(actor, "ancientWeapon", item) : undefined;
    const { ability, damage, kind, muscle } = weapon?.system ?? UNARMED;
    const { attributes, size, modifiers } = actor.system;
    const diceFrom = {
      dexterity: attributes.dexterity,
      [ability]: ratingOf(actor, ability),
      ...specialtyDice(actor, ability, specialty),
      size,
      conditions: modifiers.attack,
      ...wardDice(world, actor, targets[0]),
      modifier: bonus,
    };
    const facts = {
      ...poolFacts(actor, poolOf(actor, diceFrom, { base: difficulty }, ability)),
      name: weapon?.name ?? localize("actions.attack.unarmed"),
      img: weapon?.img ?? UNARMED_ICON,
      damage: Math.max(0, Math.round(damage + modifiers.damage + (muscle ? attributes.strength : 0))),
      kind,
      carried: carriedInUse(weapon),
    };
    const turn = takeTurn(world, actor);
    const read = ["attributes.dexterity", `abilities.${ability}`, "modifiers.attack", "modifiers.damage"];
    const scores = rollScores(actor, ...read, muscle && "attributes.strength");
    return {
      facts,
      scores,
      spends: turn.spends,
      warnings: [...turn.warnings, ...specialtyWarnings(facts.pool, specialty)],
    };
  },
  preview: ({ choices, facts }) => ({
    ...poolPreview(facts.pool, localize("odds.hit"), choices.defence + 1),
    heading: { text: facts.name, img: facts.img },
    rows: [...poolRows(facts.pool), ...carriedRows("ancient", facts.carried)],
    tags: [damageDiceText(facts.damage, facts.kind)],
  }),
  dice: poolDice,
  judge: judgePool,
  resolve({ actor, choices: { defence, targets }, facts, verdict }) {
    const pending = pendingConditions(facts.carried, { game: "ancient", source: actor.uuid, origin: facts.name });
    const own = conditionRequests(actor, triggeredBy(pending, "user"));
    if (verdict <= defence) return { requests: own };
    // Our ruling: each success after the one that hits adds a die of damage.
    const blow = { dice: facts.damage + verdict - defence - 1, kind: facts.kind, targets, limit: 1 };
    const stakes = staking(triggeredBy(pending, "hit"));
    return { requests: [...own, automaticRequest("ancient.damage", actor, { ...blow, ...stakes })] };
  },
  cardContent: (step) => ({
    ...poolContent(step),
    title: step.facts.name,
    img: step.facts.img,
    tags: [localize("actions.attack.name"), ...specialtyTags(step)],
    lines: step.verdict > step.choices.defence ? [] : [localize("actions.attack.misses")],
  }),
});
