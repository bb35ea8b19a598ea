// One action for each row of `rules/moves.ts`, and `sorcerer.use` for abilities.
import * as v from "valibot";
import { type AnyAction, type Attempt, defineAction, type Outcome, type Parsed } from "../../../core/actions/action";
import { textChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import type { Story } from "../../../core/chat/story";
import { setStatus } from "../../../core/ledger/change";
import { findActor } from "../../../core/lookup";
import type { Faces } from "../../../dice/formula";
import {
  abilityNamed,
  asCharacter,
  asDemon,
  type Character,
  CONFUSED,
  isCharacter,
  knows,
  nameOf,
  score,
} from "../characters";
import { turnOf } from "../rounds";
import { moveOf, MOVES, UNOPPOSED } from "../rules/moves";
import { house } from "../setting";
import { deny, maySay, say, term, warnIf } from "../words";
import { forecastBout, metFacts, Opened, tellBout } from "./bout";
import { Choices, moveChoices, unusual } from "./choices";
import { contest, type Lead, meet, open } from "./contest";
import { diceField, moveFields, reviseMove, suggestMove } from "./forms";
import { abilityIn, opposingPool, ownPool, plainOpposition, type Pool, targetOf } from "./pools";
import { ask, next } from "./requests";
import { checkStake, punish } from "./stakes";

/** `skips` says why there are no dice: see `withoutDice`. */
export const moveFacts = { opened: Opened, ...metFacts, skips: v.optional(v.string()) };
export type MoveFacts = Parsed<typeof moveFacts>;

export interface Plan {
  opened: Opened;
  pool: Pool;
  forecast: Forecast;
  /** What stops the roller from rolling at all. */
  stopped?: "confused" | "emptied";
}

/** Reads the world for the roller's half of a roll. */
export function planMove(actor: Character, id: string, c: Choices): Plan {
  const ability = abilityIn(actor, id, c);
  const kind = ability?.item.system.effect ?? id;
  const { bare } = moveOf(kind);
  // A Will roll's targets are those of the action that it is for.
  const target = kind === "willpower" ? undefined : targetOf(actor, kind, c);
  const warnings = checkStake(kind, actor, target);
  if (c.damage && !house().damage.some(({ name }) => name === c.damage)) deny("noRow", { name: c.damage });
  const { pool, emptied } = ownPool(actor, kind, c, ability, target);
  const title = ability?.item.name ?? (id === "roll" ? term(pool.terms[0]?.[0] ?? id) : say(`actions.${id}.name`));
  const opened = open(actor, kind, title, c, pool.side, target);
  const b = target ? knows(target) && opposingPool(target, actor, kind, c).side : plainOpposition(actor, kind, c);
  const isKnown = b && (game.user.isGM || !b.secret);
  const stopped =
    !bare && actor.statuses.has(CONFUSED) ? "confused" : emptied && !isUnopposed(opened, c) ? "emptied" : undefined;
  const odds = stopped ? {} : forecastBout(kind, opened.a, isKnown ? b : undefined);
  warnings.push(
    ...pool.warnings,
    ...(odds.warnings ?? []),
    ...warnIf(stopped, stopped ?? ""),
    ...warnIf(kind === "willpower" && knows(actor) && c.wanted > score(actor, "stamina"), "wanted"),
  );
  return { opened, pool, stopped, forecast: { ...odds, heading: { text: title, img: ability?.item.img }, warnings } };
}

/** Whether the roller's pool meets nothing at all. */
function isUnopposed({ kind, on }: Opened, c: Choices): boolean {
  return kind === "vitality" || (UNOPPOSED.includes(kind) && !on && c.against === 0);
}

/** What comes of an action that throws no dice. */
export function withoutDice(
  actor: Character,
  id: string,
  c: Choices,
  { kind, on, a }: Opened,
  why: string,
): Outcome<MoveFacts> {
  const facts = {
    line:
      maySay(`stakes.${kind}.${why}`, { name: a.name, count: c.freely })[0] ??
      maySay(`stakes.${why}`, { name: a.name })[0] ??
      "",
  };
  if (why === "confused") return { facts, changes: [setStatus(actor, CONFUSED, false)] };
  if (why === "emptied") return { facts, requests: [ask("willpower", actor, { ...unusual(c), next: id })] };
  if (why === "freely") return { facts, changes: punish(actor, asDemon(findActor(on)), c.freely) };
  const vitality = kind === "vitality" && abilityNamed(actor, c.item);
  if (!vitality) return { facts };
  const { demon, power } = vitality;
  return { facts, requests: [{ ...next("mend", demon ?? actor, { wounded: actor.uuid, power }), secret: true }] };
}

export function tellMove({ opened, ...met }: MoveFacts, verdict: Lead, faces: Faces): Story {
  const target = findActor(opened.on);
  const item = v.parse(Choices, opened.choices).item;
  const roller = findActor(opened.by);
  const ability = isCharacter(roller) && item ? abilityNamed(roller, item)?.item : undefined;
  return {
    ...tellBout(opened, met, verdict, faces),
    // Where the answer follows at once, it shows both pools.
    ...(!met.b && target && moveOf(opened.kind).automatic && { custom: undefined }),
    title: opened.title,
    img: ability?.img ?? undefined,
    about: ability?.uuid,
    tags: target ? [say("versus", { name: nameOf(target) })] : [],
  };
}

/** Carries out a roll from its facts, which stay the same when it is overruled or revealed. */
export function attemptFrom(actor: Character, id: string, c: Choices, facts: MoveFacts): Attempt<MoveFacts, Lead> {
  const { opened, skips } = facts;
  if (skips) return { facts, judge: () => skips, resolve: () => withoutDice(actor, id, c, opened, skips) };
  return { facts, ...contest(opened, facts) };
}

/** The opponent's half, or the reason that there is none. */
export function factsFor(actor: Character, c: Choices, opened: Opened, stopped?: string): MoveFacts {
  const target = findActor(opened.on);
  const isFree = opened.kind === "punish" && c.freely > 0;
  if (isFree && asDemon(target).system.master !== actor.uuid) deny("notTheirs");
  const skips = stopped ?? (isFree ? "freely" : isUnopposed(opened, c) ? "done" : undefined);
  if (skips) return { opened, counts: [], skips };
  return { opened, ...meet(opened, target ? undefined : plainOpposition(actor, opened.kind, c)) };
}

function moveAction(id: string): AnyAction {
  return defineAction({
    id: `sorcerer.${id}`,
    // A GM's request starts from these defaults, with no actor to suggest a score.
    choices: id === "roll" ? { ...moveChoices, score: v.optional(textChoice(), "will") } : moveChoices,
    facts: moveFacts,
    verdicts: "signed",
    wide: true,
    subject: asCharacter,
    suggest: (actor, given) => suggestMove(actor, id, given),
    revise: (actor, c, changed) => reviseMove(actor, id, c, changed),
    form: (actor, c) => moveFields(actor, id, c),
    amend: () => [diceField("boon")],
    prepare(actor, c, earlier): Attempt<MoveFacts, Lead> {
      if (earlier) {
        const on = earlier.opened.on && (targetOf(actor, earlier.opened.kind, c)?.uuid ?? "");
        return attemptFrom(actor, id, c, { ...earlier, opened: { ...earlier.opened, on } });
      }
      const { opened, pool, forecast, stopped } = planMove(actor, id, c);
      const facts = factsFor(actor, c, opened, stopped);
      const isEasy = facts.skips && !stopped;
      const inFight = turnOf(actor)?.place.parent?.started && !moveOf(opened.kind).bare && opened.kind !== "vitality";
      return {
        ...attemptFrom(actor, id, c, facts),
        spends: stopped ? [] : pool.spends,
        forecast: {
          ...(isEasy ? { heading: forecast.heading, notes: [say("odds.none")] } : forecast),
          warnings: [...(forecast.warnings ?? []), ...warnIf(inFight, "undeclared")],
        },
      };
    },
    prompt(_actor, c) {
      const target = c.next ? null : findActor(c.targets[0]);
      const opposition = target ? nameOf(target) : c.against > 0 && !c.next && say("diceCount", { count: c.against });
      const name = id === "roll" ? term(c.score || "will") : say(`actions.${id}.name`);
      const label = say(`actions.${id}.confirm`);
      return {
        text: opposition ? `${name} (${say("versus", { name: opposition })})` : name,
        answers: id === "willpower" ? [{ label, ask: true }] : [{ label }, { label: say("more"), ask: true }],
      };
    },
    tell: ({ facts, verdict, faces }) => tellMove(facts, verdict, faces),
  });
}

export const moves = [...Object.keys(MOVES), "use"].map(moveAction);
