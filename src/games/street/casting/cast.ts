import * as v from "valibot";
import { countDice, type Dice, formatDice, MAX_DICE, parseDice, total } from "../../../dice";
import {
  type ActionRequest,
  automaticRequest,
  basis,
  CARRIED_FACT,
  carriedBy,
  carriedInUse,
  carriedRows,
  type Choosing,
  type Chosen,
  conditionRequests,
  defineAction,
  itemChoice,
  type Judged,
  oneOfChoice,
  ownItem,
  type Parsed,
  PendingCondition,
  pendingConditions,
  type Ref,
  required,
  set,
  storedNumber,
  targetsChoice,
  triggeredBy,
  wholeChoice,
} from "../../../engine";
import { asCharacter, type Character, MANA, preparedCount, type Spell } from "../characters";
import { type Impact, IMPACT_EFFECTS, IMPACT_SAVES, impactContent, impactRequests } from "../harm/impact";
import { lethalChoice } from "../harm/wounds";
import { isSwappedIn } from "../preparation";
import { localize, refuse, refuseShared, warnIf } from "../strings";
import { speedName, takeTurn } from "../turns/turns";
import { casting, type Casting, catastropheChance, mannerOf, MANNERS, overcharge } from "./rules";

const facts = {
  name: v.string(),
  img: v.string(),
  spell: v.string(),
  grimoire: v.string(),
  manner: v.picklist(MANNERS),
  formula: v.string(),
  effect: v.picklist(IMPACT_EFFECTS),
  save: v.picklist(IMPACT_SAVES),
  carried: CARRIED_FACT,
};
type CastFacts = Parsed<typeof facts>;
type WithSpell = Choosing<Character, { item: string }>;

function spellOf({ actor, choices }: Pick<WithSpell, "actor" | "choices">): Spell {
  return ownItem(actor, "streetSpell", choices.item);
}

function hasMana({ actor }: WithSpell): boolean {
  return storedNumber(actor, MANA) > 0;
}

const choices = {
  item: required(itemChoice()),
  careful: oneOfChoice([true, false], {
    label: "actions.cast.spontaneous",
    style: "buttons",
    options: () => [
      { value: true, label: localize("manners.careful"), hint: localize("actions.cast.carefulHint") },
      { value: false, label: localize("manners.rushed"), hint: localize("actions.cast.rushedHint") },
    ],
    when: (choosing: WithSpell) => hasMana(choosing) && !spellOf(choosing).system.ready,
  }),
  extraMana: wholeChoice({ label: "actions.cast.extraMana", hint: overchargeHint, when: hasMana }),
  targets: targetsChoice({ fromTokens: true, when: (choosing: WithSpell) => affectsOthers(spellOf(choosing)) }),
  lethal: { ...lethalChoice, when: (choosing: WithSpell) => dealsDamage(spellOf(choosing)) },
};

/** Text, "Casting Spells". Our ruling: the spell takes effect even if it brings a catastrophe. */
export const cast = defineAction({
  id: "street.cast",
  actor: asCharacter,
  choices,
  facts,
  verdicts: "number",
  snapshot(situation) {
    const { world, actor, choices } = situation;
    const spell = spellOf(situation);
    const facts = factsOf(actor, spell, choices);
    const { mana, speed, certainCatastrophe } = casting(facts.manner, choices.extraMana);
    const turn = takeTurn(world, actor, speed);
    const isPrepared = facts.manner === "prepared";
    const isOverPrepared = isPrepared && preparedCount(actor) > actor.system.level;
    return {
      facts,
      cost: { path: MANA, amount: mana },
      // Our ruling: a cast without Mana spends the preparation too.
      spends: spell.system.ready ? [...turn.spends, set(spell, "system.used", true)] : turn.spends,
      builtOn: isPrepared ? [basis(spell, "system.prepared")] : [],
      warnings: [
        ...warnIf(certainCatastrophe, "dry"),
        ...turn.warnings,
        ...warnIf(isOverPrepared, "overPreparedCast"),
        ...warnIf(isPrepared && isSwappedIn(spell.system), "swappedIn"),
      ],
    };
  },
  preview({ actor, choices, facts }) {
    const terms = casting(facts.manner, choices.extraMana);
    const score = actor.system.abilities.intellect;
    const rolled = parseDice(facts.formula);
    return {
      heading: { text: facts.name, img: facts.img },
      tags: [localize(`manners.${facts.manner}`), speedName(terms.speed)],
      odds: [{ label: localize("preview.catastrophe"), chance: catastropheChance(terms, score), tone: "bad" }],
      spread: rolled ? { label: localize(`amounts.${facts.effect}`), dice: rolled } : undefined,
      rows: carriedRows("street", facts.carried),
      notes: terms.risks.map((risk) => localize(`preview.${risk}`, { score })),
    };
  },
  dice({ facts }) {
    const rolled = parseDice(facts.formula);
    return rolled ? { dice: rolled } : undefined;
  },
  judge: ({ facts, faces }) => Math.max(0, total(faces, parseDice(facts.formula)?.bonus)),
  resolve(step) {
    const { actor, choices, facts } = step;
    return {
      requests: [
        ...catastropheRequests(actor, facts.grimoire, casting(facts.manner, choices.extraMana)),
        ...conditionRequests(actor, triggeredBy(conditionsOf(step), "user")),
        ...impactRequests(impactOf(step), choices.targets),
      ],
    };
  },
  cardContent(step) {
    const {
      choices: { extraMana, targets },
      facts,
    } = step;
    const tags = [localize(`manners.${facts.manner}`), speedName(casting(facts.manner, extraMana).speed)];
    if (extraMana > 0) tags.push(localize("actions.cast.overcharged", { extraMana }));
    const impact = impactContent(impactOf(step), facts.formula, targets);
    return { ...impact, title: facts.name, img: facts.img, tags, about: facts.spell };
  },
});

type Cast = Judged<Character, Chosen<typeof choices>, CastFacts, number>;

function conditionsOf({ actor, choices, facts, verdict }: Cast): PendingCondition[] {
  const use = { game: "street", source: actor.uuid, origin: facts.name, boost: choices.extraMana };
  return pendingConditions(facts.carried, { ...use, roll: facts.formula ? verdict : undefined });
}

function impactOf(step: Cast): Impact {
  const conditions = triggeredBy(conditionsOf(step), "targets", "failedSave");
  return { ...step.facts, amount: step.verdict, lethal: step.choices.lethal, conditions };
}

function affectsOthers(spell: Spell): boolean {
  const { system } = spell;
  const marksOthers = carriedBy(spell).some(({ trigger }) => trigger !== "user");
  return marksOthers || system.save !== "none" || (system.dice !== "" && system.effect !== "other");
}

function dealsDamage({ system }: Spell): boolean {
  return system.dice !== "" && system.effect === "damage";
}

function overchargeHint(choosing: WithSpell): string {
  const { overcharge, dice, scales } = spellOf(choosing).system;
  return overcharge || localize(dice && scales ? "actions.cast.biggerDice" : "actions.cast.askGm");
}

function factsOf(actor: Character, spell: Spell, { careful, extraMana }: Chosen<typeof choices>): CastFacts {
  const { ready, effect, save, grimoire } = spell.system;
  const manner = mannerOf({ mana: storedNumber(actor, MANA), ready, careful });
  // Our ruling: a cast without Mana can't be overcharged.
  if (manner === "dry" && extraMana > 0) refuse("dryOvercharge");
  const rolled = diceOf(spell, extraMana);
  if (rolled && countDice(rolled) > MAX_DICE) refuseShared("refusals.tooManyDice", { max: MAX_DICE });
  const shown = { name: spell.name, img: spell.img ?? "", spell: spell.uuid };
  return {
    ...shown,
    grimoire,
    manner,
    save,
    formula: rolled ? formatDice(rolled) : "",
    effect: rolled ? effect : "other",
    carried: carriedInUse(spell),
  };
}

function diceOf({ name, system }: Spell, extraMana: number): Dice | undefined {
  if (!system.dice) return undefined;
  const usual = parseDice(system.dice) ?? refuse("badDice", { name, dice: system.dice });
  return system.scales ? overcharge(usual, extraMana) : usual;
}

/** The catastrophe itself if it is certain, or else the saves against it. */
function catastropheRequests(actor: Ref, grimoire: string, { risks, certainCatastrophe }: Casting): ActionRequest[] {
  if (certainCatastrophe) return [automaticRequest("street.catastrophe", actor, { grimoire })];
  return risks.length > 0 ? [automaticRequest("street.hold", actor, { risks, grimoire })] : [];
}
