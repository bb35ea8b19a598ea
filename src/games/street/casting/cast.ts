import * as v from "valibot";
import { countDice, type Dice, formatDice, MAX_DICE, parseDice, total } from "../../../dice";
import {
  type ActionRequest,
  automaticRequest,
  basis,
  CARRIED_FACT,
  carriedInUse,
  carriedRows,
  type Chosen,
  defineAction,
  type Judged,
  paragraphs,
  type Parsed,
  type Ref,
  set,
  storedNumber,
} from "../../../engine";
import { asCharacter, type Character, MANA, preparedCount, type Spell } from "../characters";
import {
  conditionsOfUse,
  dealingBasis,
  dealtBy,
  type Impact,
  IMPACT_EFFECTS,
  IMPACT_SAVES,
  impactContent,
  impactRequests,
} from "../harm/impact";
import { isSwappedIn } from "../preparation";
import { holdBasis, holdScore } from "../saves/saving";
import { localize, refuse, refuseShared, warnIf } from "../strings";
import { speedName, takeTurn } from "../turns/turns";
import { castChoices, spellOf } from "./cast-choices";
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

/** Text, "Casting Spells". Our ruling: the spell takes effect even if it brings a catastrophe. */
export const cast = defineAction({
  id: "street.cast",
  actor: asCharacter,
  choices: castChoices,
  facts,
  verdicts: "number",
  snapshot(situation) {
    const { world, actor, choices } = situation;
    const spell = spellOf(situation);
    const facts = factsOf(actor, spell, choices);
    const { mana, speed, risks, certainCatastrophe } = casting(facts.manner, choices.extraMana);
    const turn = takeTurn(world, actor, speed);
    const isPrepared = facts.manner === "prepared";
    const isOverPrepared = isPrepared && preparedCount(actor) > actor.system.level;
    return {
      facts,
      cost: { path: MANA, amount: mana },
      // Our ruling: a cast without Mana spends the preparation too.
      spends: spell.system.ready ? [...turn.spends, set(spell, "system.used", true)] : turn.spends,
      scores: [
        ...(risks.length > 0 ? holdBasis(actor, "intellect") : []),
        ...(facts.effect === "damage" ? dealingBasis(actor) : []),
      ],
      builtOn: isPrepared ? [basis(spell, "system.prepared")] : [],
      warnings: [
        ...warnIf(certainCatastrophe, "dry"),
        ...turn.warnings,
        ...warnIf(isOverPrepared, "overPreparedCast"),
        ...warnIf(isPrepared && isSwappedIn(spell.system), "swappedIn"),
      ],
    };
  },
  preview({ world, actor, choices, facts }) {
    const terms = casting(facts.manner, choices.extraMana);
    const score = holdScore(actor, "intellect");
    const rolled = parseDice(facts.formula);
    return {
      heading: { text: facts.name, img: facts.img },
      tags: [localize(`manners.${facts.manner}`), speedName(terms.speed)],
      odds: [{ label: localize("preview.catastrophe"), chance: catastropheChance(terms, score), tone: "bad" }],
      spread: rolled ? { label: localize(`amounts.${facts.effect}`), dice: rolled } : undefined,
      rows: carriedRows("street", facts.carried),
      notes: [
        ...paragraphs(world.plainText(spellOf({ actor, choices }).system.description)),
        ...terms.risks.map((risk) => localize(`preview.${risk}`, { score })),
      ],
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
        ...conditionsOf(step).own,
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
    const summary = localize("actions.cast.deed", { name: step.actor.name, spell: facts.name });
    return { ...impact, title: facts.name, img: facts.img, tags, about: facts.spell, deed: "cast", summary };
  },
});

type Cast = Judged<Character, Chosen<typeof castChoices>, CastFacts, number>;

function conditionsOf({ actor, choices, facts, verdict }: Cast): ReturnType<typeof conditionsOfUse> {
  const boost = Math.max(0, choices.extraMana - choices.otherMana);
  return conditionsOfUse(actor, facts.name, facts.carried, { boost, roll: facts.formula ? verdict : undefined });
}

function impactOf(step: Cast): Impact {
  const { conditions } = conditionsOf(step);
  return { ...step.facts, amount: step.verdict, lethal: step.choices.lethal, conditions };
}

function factsOf(
  actor: Character,
  spell: Spell,
  { careful, extraMana, onThing }: Chosen<typeof castChoices>,
): CastFacts {
  const { ready, effect, save, grimoire } = spell.system;
  const manner = mannerOf({ mana: storedNumber(actor, MANA), ready, careful });
  // Our ruling: a cast without Mana can't be overcharged.
  if (manner === "dry" && extraMana > 0) refuse("dryOvercharge");
  const isOnThing = onThing && spell.system.onThings;
  const rolled = isOnThing ? undefined : diceOf(actor, spell, extraMana);
  const carried = carriedInUse(spell)?.filter(
    ({ trigger }) => !spell.system.onThings || (trigger === "user") === isOnThing,
  );
  if (rolled && countDice(rolled) > MAX_DICE) refuseShared("refusals.tooManyDice", { max: MAX_DICE });
  const shown = { name: spell.name, img: spell.img ?? "", spell: spell.uuid };
  return {
    ...shown,
    grimoire,
    manner,
    save: isOnThing ? "none" : save,
    formula: rolled ? formatDice(rolled) : "",
    effect: rolled ? effect : "other",
    carried,
  };
}

function diceOf(actor: Character, { name, system }: Spell, extraMana: number): Dice | undefined {
  if (!system.dice) return undefined;
  const usual = parseDice(system.dice) ?? refuse("badDice", { name, dice: system.dice });
  const rolled = system.scales ? overcharge(usual, extraMana) : usual;
  return system.effect === "damage" ? dealtBy(actor, rolled) : rolled;
}

/** The catastrophe itself if it is certain, or else the saves against it. */
function catastropheRequests(actor: Ref, grimoire: string, { risks, certainCatastrophe }: Casting): ActionRequest[] {
  if (certainCatastrophe) return [automaticRequest("street.catastrophe", actor, { grimoire })];
  return risks.length > 0 ? [automaticRequest("street.hold", actor, { risks, grimoire })] : [];
}
