// Fills the two pools of a roll from the state of the world.
import type { Parsed } from "../../../core/actions/action";
import { findTargets } from "../../../core/actions/targets";
import { ownItem } from "../../../core/items";
import { type Change, setListed, setStatus } from "../../../core/ledger/change";
import { DEAD } from "../../../core/statuses";
import {
  type Ability,
  abilityNamed,
  amount,
  asDemon,
  type Character,
  clear,
  conditionOf,
  CONFUSED,
  isDemon,
  nameOf,
  penalties,
  picked,
  raise,
  rollable,
  score,
  scoreKey,
  strongest,
  toughness,
  valueOf,
  write,
} from "../characters";
import { roundOf, turnOf } from "../rounds";
import { fatiguePenalty } from "../rules/demons";
import { needsWillRoll } from "../rules/harm";
import { moveOf, situationDice } from "../rules/moves";
import { SCORES } from "../rules/sorcerers";
import { house, playing } from "../setting";
import { deny, say, warnIf } from "../words";
import { type Side, sizeOf, type Term } from "./bout";
import type { Choices, poolChoices } from "./choices";

/** A pool as it is being filled, with what rolling it uses up. */
export class Pool {
  readonly terms: Term[] = [];
  readonly spends: Change[] = [];
  readonly warnings: string[] = [];
  secret: boolean;

  constructor(readonly actor: Character) {
    this.secret = isDemon(actor);
  }

  get side(): Side {
    return { name: nameOf(this.actor), terms: this.terms, secret: this.secret };
  }

  add(label: string, dice: number): void {
    if (dice !== 0 || this.terms.length === 0) this.terms.push([label, dice]);
  }

  addScore(id: string): void {
    this.secret ||= id === "grace";
    this.add(scoreKey(this.actor, id), score(this.actor, id));
  }

  addChosen(id: string): void {
    const { label, dice } = rollable(this.actor).find(({ value }) => value === id) ?? deny("noScore", { id });
    this.add(label, dice);
  }

  /** A demon's Power makes the whole pool a secret. */
  addAbility(ability: Ability | undefined, sign = 1): void {
    if (!ability) return;
    this.add(ability.item.name, sign * ability.power);
    this.secret ||= ability.demon !== undefined;
  }

  /** Counts one more use of an ability. Each past the demon's Stamina costs a die. */
  tire({ demon }: Ability): void {
    if (!demon) return;
    this.add("fatigue", -fatiguePenalty(demon.system.fatigue + 1, score(demon, "stamina")));
    this.spends.push(raise(demon, "fatigue", 1));
  }

  addExtras({ bonus, price, carry }: Parsed<typeof poolChoices>): void {
    const { actor } = this;
    this.add("bonus", bonus);
    this.add(scoreKey(actor, "price"), price ? -amount(actor, "price") : 0);
    if (!carry) return;
    const kept = carriable(actor).find(({ id }) => id === carry) ?? deny("carried");
    this.add("carry", kept.dice);
    this.spends.push(setListed(actor, "system.victories", { ...kept }, false));
  }
}

export function carriable(actor: Character): Character["system"]["victories"] {
  const now = roundOf(turnOf(actor)?.place.parent ?? null);
  return actor.system.victories.filter(({ round }) => round === 0 || round === now);
}

/** The ability that `sorcerer.use` names. */
export function abilityIn(actor: Character, id: string, { item }: Choices): Ability | undefined {
  return id === "use" ? (abilityNamed(actor, item) ?? deny("noAbility", { name: actor.name })) : undefined;
}

export function targetOf(actor: Character, kind: string, { targets }: Choices): Character | undefined {
  const { needs } = moveOf(kind);
  const [target, extra] = picked(targets);
  if (extra || target?.uuid === actor.uuid) deny("oneTarget");
  if (needs && !target) deny(needs === "demon" ? "pickDemon" : "oneTarget");
  return needs === "demon" ? asDemon(target) : target;
}

/** The roller's pool. `emptied`: damage has left no dice, so it takes a Will roll to act. */
export function ownPool(
  actor: Character,
  kind: string,
  c: Choices,
  ability?: Ability,
  target?: Character,
): { pool: Pool; emptied: boolean } {
  const move = moveOf(kind);
  const pool = new Pool(actor);
  const asked = (name: string, dice: number): void => pool.add(name, move.asks?.includes(name) ? dice : 0);
  if (move.own) move.own.forEach((id) => (ability && id === "power" ? pool.addAbility(ability) : pool.addScore(id)));
  else pool.addChosen(c.score || (kind === "attack" ? "stamina" : "will"));
  if (move.less) pool.add(move.less, -score(actor, move.less));
  pool.add("boon", c.boon);
  if (move.bare) {
    // A Will roll carries the choices of the action that it is for.
    if (!c.next) pool.add("bonus", c.bonus);
    if (c.grace) pool.addScore("grace");
    return { pool, emptied: false };
  }

  pool.addExtras(c);
  pool.add("edge", amount(actor, "edge"));
  asked("drugs", c.drugs);
  asked("sacrifice", c.sacrifice);
  asked("retries", -c.retries);
  asked("trueName", kind === "bind" || kind === "pact" ? -c.trueName : c.trueName);
  if (c.helpers.length > 0 && !move.asks?.includes("helpers")) deny("solo");
  asked("helpers", findTargets(c.helpers).filter(({ uuid }) => uuid !== actor.uuid).length);
  if (kind === "attack" && c.item) {
    const { name, system } = ownItem(actor, "sorcererWeapon", c.item);
    pool.add(name, system.dice + (playing("sword") ? situationDice(system.style, c.situation) : 0));
  }
  if (playing("sword")) addSwordDice(pool, c);
  const boost = addDemonDice(pool, kind, c, ability, target);
  if (boost && actor.system.boosted) {
    pool.spends.push(setStatus(actor, CONFUSED, true));
    pool.warnings.push(say("warnings.boosted"));
  }

  const [wounds, willed] = [penalties(actor), amount(actor, "willed")];
  const needsWill = needsWillRoll(sizeOf(pool), wounds, toughness(actor));
  if (needsWill && willed > 0) pool.terms.splice(0, Infinity, ["willed", willed]);
  else pool.add("wounds", -wounds);
  pool.spends.push(...clear(actor, "next", "edge", "willed"), ...write(actor, { boosted: boost }));
  const name = nameOf(actor);
  pool.warnings.push(
    ...warnIf(actor.statuses.has(DEAD) || ["helpless", "dying"].includes(conditionOf(actor)), "helpless", { name }),
    ...warnIf(amount(actor, "held"), `held${Math.min(3, amount(actor, "held"))}`, { name }),
  );
  return { pool, emptied: needsWill && willed === 0 };
}

function addSwordDice(pool: Pool, { token, worsen }: Choices): void {
  const { actor } = pool;
  if (token) pool.add("token", ownItem(actor, "sorcererToken", token).system.dice);
  if (!worsen || valueOf(actor, "price") === undefined) return;
  pool.add("worsen", house().worsen);
  pool.spends.push(raise(actor, "price", 1));
}

/** Says whether the roll is Boosted. */
function addDemonDice(pool: Pool, kind: string, c: Choices, ability?: Ability, target?: Character): boolean {
  const { actor } = pool;
  const boost =
    kind === "boost"
      ? ability
      : c.boost
        ? (strongest(actor, "boost") ?? deny("noAbility", { name: actor.name }))
        : undefined;
  pool.addAbility(boost);
  for (const used of new Set([ability, boost])) if (used) pool.tire(used);
  if (!ability && !boost && isDemon(actor))
    pool.add("fatigue", -fatiguePenalty(actor.system.fatigue, score(actor, "stamina")));
  if (c.perceiving || kind === "perception" || kind === "sense") {
    pool.addAbility(target && strongest(target, "cloak"), -1);
    pool.add("dazed", -amount(actor, "dazed"));
    pool.secret ||= amount(actor, "dazed") > 0;
  }
  if (target) addBond(pool, kind, target);
  return boost !== undefined;
}

/** Between a demon and its master, the binding and any rebellion go on the demon's side, where players can't see them. */
function addBond(pool: Pool, kind: string, other: Character): void {
  const { actor } = pool;
  if (!isDemon(actor) || moveOf(kind).bare) return;
  const isMaster = actor.system.master === other.uuid;
  if (isMaster) pool.add("binding", -actor.system.binding);
  if (isMaster || kind === "bind" || kind === "pact") pool.add("rebellion", actor.system.rebellion);
}

/** The opponent's scores and wounds. `chosen` is the score that they answer with, where they may pick. */
export function opposingPool(opponent: Character, roller: Character, kind: string, c: Choices, chosen = ""): Pool {
  const move = moveOf(kind);
  const pool = new Pool(opponent);
  if (move.against && !chosen) move.against.forEach((id) => pool.addScore(id));
  else pool.addChosen(chosen || usualAnswer(opponent, c));
  if (!move.bare) pool.add("wounds", -penalties(opponent));
  addBond(pool, kind, roller);
  if (kind === "pact") {
    for (const [part, name] of Object.entries({ term: c.term, task: c.task })) {
      const row = house().pacts.find((each) => each.kind === part && (!name || each.name === name));
      if (row || name) pool.add(row?.name ?? deny("noRow", { name }), row?.dice ?? 0);
    }
  }
  // The dice would tell the Humanity that the roll is meant to find out.
  pool.secret ||= kind === "sense";
  return pool;
}

/** Like answers like. */
export function usualAnswer(opponent: Character, { score: rolled }: Choices): string {
  return rollable(opponent).some(({ value }) => value === rolled) ? rolled : "will";
}

/** What opposes a roll that is aimed at nobody, or `undefined` if the GM has yet to say. */
export function plainOpposition(actor: Character, kind: string, c: Choices): Side | undefined {
  const { inward, against: [own] = [] } = moveOf(kind);
  const pool = new Pool(actor);
  const named = kind === "willpower" ? c.wanted || 1 : c.against;
  if (kind === "improve")
    pool.addScore(SCORES.find((id) => id === (c.score || "will")) ?? deny("noScore", { id: c.score }));
  else if (inward && own && (!named || own === "grace")) pool.addScore(own);
  else if (named) return fixedSide(named);
  else return undefined;
  return { ...pool.side, name: say("results.opposition") };
}

export function fixedSide(dice: number): Side {
  return { name: say("results.opposition"), terms: [["dice", dice]], secret: false };
}
