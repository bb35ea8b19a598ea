import * as v from "valibot";
import { defineAction, type Parsed } from "../../../core/actions/action";
import { idChoice, targetsChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import { set, setListed, setStatus } from "../../../core/ledger/change";
import { refuse } from "../../../core/refusal";
import { extended, MAX_ROLLS } from "../../../dice/successes";
import { asCharacter, type Character, ENGULFED, picked, scoreOf, whoField, willpowerLeft } from "../characters";
import { ONE_WILLPOWER } from "../payment";
import { Pool, poolOf, rollable, rolling, SCORES, tellPool } from "../pools";
import { netOf, type Score } from "../roll";
import { essenceOf } from "../rules/scores";
import { castsUnseen, dailyCheck, findSpell, heldBy, named, namedFacts, resistance, spellOf } from "../spells";
import { say } from "../words";
import { ask } from "./requests";
const choices = {
  spell: idChoice,
  name: idChoice,
  /** `dig` is Strength against being engulfed, and costs nothing. */
  way: v.picklist(["will", "circle", "dig"]),
  /** The successes that are still needed, and whether players may know that. */
  goal: v.pipe(v.number(), v.integer()),
  known: tickChoice,
  /** The spell's successes when the struggle began. */
  strength: v.optional(v.number(), 0),
  difficulty: v.optional(wholeChoice(0), 6),
  once: tickChoice,
  submit: tickChoice,
};

function poolFor(actor: Character, { way, difficulty }: Parsed<typeof choices>): Pool {
  if (way === "dig") return poolOf(actor, { strength: scoreOf(actor, "strength") }, { base: difficulty });
  const essence = way === "circle" ? essenceOf(actor.system) : 0;
  return poolOf(actor, { willpower: actor.system.willpower.max, essence }, { base: difficulty });
}

/** Whatever countermagic has taken from the spell meanwhile no longer has to be beaten. */
function goalNow({ spell, goal, strength }: Parsed<typeof choices>): number {
  return goal - Math.max(0, strength - (findSpell(spell)?.system.successes ?? strength));
}

/** One roll of an extended struggle. If it isn't enough, the card asks for another. */
export const resist = defineAction({
  id: "ancient.resist",
  followUp: true,
  choices,
  facts: { pool: Pool, needed: v.optional(v.number()) },
  verdicts: SCORES,
  subject: asCharacter,
  prepare(actor, chosen, earlier) {
    const { submit, ...struggle } = chosen;
    const { way, goal, once, spell } = struggle;
    const pool = earlier?.pool ?? poolFor(actor, chosen);
    const needed = earlier?.needed ?? goalNow(chosen);
    if (submit) return { facts: { pool, needed }, judge: (): Score => 0, resolve: () => ({}) };
    // Crossing a circle once lifts neither the circle nor a ward that was cast with it.
    const freed = {
      dig: [setStatus(actor, ENGULFED, false)],
      will: [setListed({ uuid: spell }, "system.targets", actor.uuid, false)],
      circle: [],
    };
    return {
      facts: { pool, needed },
      cost: way === "dig" ? undefined : ONE_WILLPOWER,
      ...rolling(actor, pool),
      resolve(score) {
        if (netOf(score) >= needed) return { changes: freed[way] };
        return {
          requests: once ? [] : [ask("resist", actor, { ...struggle, goal: goal - netOf(score) })],
        };
      },
    };
  },
  prompt(actor, chosen) {
    const { way, name, known, once } = chosen;
    const goal = Math.max(0, goalNow(chosen));
    const most = way === "dig" ? 1 : Math.min(willpowerLeft(actor), once ? 1 : MAX_ROLLS);
    const isKnown = known || game.user.isGM;
    const chance = isKnown ? extended({ ...rollable(poolFor(actor, chosen)), rolls: most, goal }) : undefined;
    const roll = { label: say(way === "dig" ? "actions.resist.digOut" : "actions.resist.confirm"), chance };
    const stop = { label: say("actions.resist.submit"), choices: { submit: true } };
    const text = say(`actions.resist.${way}`, { name });
    return {
      text: isKnown ? say("actions.resist.needs", { text, goal }) : text,
      answers: most > 0 ? [roll, stop] : [stop],
    };
  },
  tell(step) {
    const { way, name, goal, submit } = step.choices;
    const title = say(`actions.resist.${way}`, { name });
    if (submit) return { title, lines: [say("actions.resist.submits")] };
    return {
      ...tellPool(step),
      title,
      lines: [say(netOf(step.verdict) >= (step.facts.needed ?? goal) ? "actions.resist.free" : "actions.resist.held")],
    };
  },
});

/** A fresh chance against a running spell: on a new day, on noticing it, or at a warding circle's edge. */
export const challenge = defineAction({
  id: "ancient.challenge",
  choices: { item: v.string(), targets: targetsChoice },
  facts: namedFacts,
  subject: asCharacter,
  suggest: (actor, { item }) => ({ targets: heldBy(spellOf(actor, String(item))).map(({ uuid }) => uuid) }),
  form: (_actor, { targets }) => [whoField(targets)],
  prepare(actor, { item, targets }) {
    const spell = spellOf(actor, item);
    if (targets.length === 0) refuse("refusals.noTargets");
    const requests = picked(targets).map((target) => resistance(actor, spell, spell.system, target));
    return {
      facts: named(spell),
      secret: castsUnseen(actor),
      forecast: { heading: { text: spell.name, img: spell.img }, notes: [say("actions.challenge.note")] },
      judge: () => "called",
      resolve: () => ({ changes: [set(spell, "system.checked", dailyCheck(spell).day)], requests }),
    };
  },
  tell: ({ facts: { name, img } }) => ({ title: name, img, tags: [say("actions.challenge.name")] }),
});
