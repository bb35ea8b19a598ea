// What each kind of roll does to the world, once its victories are known.
import * as v from "valibot";
import type { Outcome, Request } from "../../../core/actions/action";
import { itemsOf } from "../../../core/items";
import { adjust, type Change, create, setListed, setStatus } from "../../../core/ledger/change";
import { findActor } from "../../../core/lookup";
import type { TextValues } from "../../../core/text";
import {
  abilityNamed,
  amount,
  asCharacter,
  asDemon,
  asSorcerer,
  type Character,
  clear,
  CONFUSED,
  CONTAINED,
  type Demon,
  isBound,
  isCharacter,
  isDemon,
  isSorcerer,
  MARKED,
  nameOf,
  patronOf,
  raise,
  score,
  strongest,
  valueOf,
  write,
} from "../characters";
import { endTurn, hasActionLeft, roundOf, turnOf } from "../rounds";
import { SPECIAL, THROWN_DAGGER } from "../rules/harm";
import { moveOf } from "../rules/moves";
import { house, playing } from "../setting";
import { deny, maySay, say, term, warnIf } from "../words";
import { type Met, type Opened, sizeOf } from "./bout";
import { Choices, unusual } from "./choices";
import { ask, next } from "./requests";

/** How many wins each character can have waiting to be carried. */
const KEPT_WINS = 4;

interface Roll {
  kind: string;
  actor: Character;
  target?: Character;
  c: Choices;
  /** The roller's victories, or the opponent's as a negative number. */
  lead: number;
  /** The size of the opposing pool. */
  opposition: number;
}

/** `values` fill in the card's line, `sorcerer.stakes.<kind>.win` or `.lose`, which `key` can replace. */
type Result = { changes?: Change[]; requests?: Request[]; values?: TextValues; key?: string };
type Stake = (roll: Roll) => Result;

/** Humanity 0 does nothing by itself, but the GM hears of it. */
function alertAtZero(actor: Character, loss: number): Request[] {
  return !isDemon(actor) && score(actor, "humanity") <= loss ? [ask("zero", actor)] : [];
}

export function unbind(demon: Demon): Change[] {
  return write(demon, { master: "", binding: 0, pact: "" });
}

export function banish(demon: Demon): Change[] {
  return [
    ...unbind(demon),
    ...write(demon, { presence: "beyond", contacts: [] }),
    ...clear(demon, "next", "lasting", "fatigue", "drained", "punished"),
    setStatus(demon, CONTAINED, false),
  ];
}

export function failuresAt(actor: Character, kind: string, demon: string): string[] {
  return isSorcerer(actor) ? actor.system.failures.filter((each) => each.startsWith(`${kind} ${demon} `)) : [];
}

function checkAgainst(actor: Character, { uuid }: Character): Request {
  return ask("check", actor, { targets: [uuid] });
}

/** Contact and Summoning: a failure makes the next try harder, and a success puts Humanity at risk. */
function calling(succeed: (demon: Demon, actor: Character) => Change[]): Stake {
  return ({ kind, actor, target, c, lead }) => {
    const demon = asDemon(target);
    const listed = (failure: string, to: boolean): Change => setListed(actor, "system.failures", failure, to);
    const murder = c.victim > 0 ? [ask("check", actor, { targets: [], against: c.victim })] : [];
    if (lead < 0)
      return { changes: [listed(`${kind} ${demon.uuid} ${foundry.utils.randomID(4)}`, true)], requests: murder };
    return {
      changes: [...failuresAt(actor, kind, demon.uuid).map((each) => listed(each, false)), ...succeed(demon, actor)],
      requests: [...murder, checkAgainst(actor, demon)],
    };
  };
}

const bind: Stake = ({ kind, actor, target, c, lead }) => {
  if (kind === "pact" && lead < 0) return {};
  const demon = asDemon(target);
  const pact = kind === "pact" ? [c.term, c.task].filter(Boolean).join(", ") || term("pact") : "";
  return {
    changes: write(demon, { master: actor.uuid, binding: lead, named: c.trueName, pact }),
    requests: [checkAgainst(actor, demon)],
    key: "win",
  };
};

export function punish(actor: Character, demon: Demon, power: number): Change[] {
  const resents = demon.system.master === actor.uuid;
  return [raise(demon, "punished", Math.min(power, score(demon, "power"))), raise(demon, "rebellion", Number(resents))];
}

const gain: Stake = ({ actor, lead }) => {
  if (lead < 0) return {};
  const room = (amount(actor, "cap") || Infinity) - amount(actor, "humanity");
  const count = Math.max(0, Math.min(house().gain, room));
  const angel = patronOf(actor);
  return {
    changes: [raise(actor, "humanity", count), ...(angel ? [raise(angel, "will", count)] : [])],
    values: { count },
  };
};

const strike: Stake = ({ kind, actor, target, c, lead }) => {
  if (lead < 0) return {};
  const weapon = itemsOf(actor, "sorcererWeapon").find(({ id, uuid }) => id === c.item || uuid === c.item)?.system;
  const ability = kind === "specialDamage" ? abilityNamed(actor, c.item) : undefined;
  const isThrown = playing("sword") && weapon?.style === "dagger" && c.situation === "thrown";
  const usual = ability ? ability.item.system.damage || SPECIAL : isThrown ? THROWN_DAGGER : (weapon?.damage ?? "");
  const traded = playing("sword") ? Math.min(c.trade, lead - 1) : 0;
  const round = roundOf(turnOf(actor)?.place.parent ?? null) + 1;
  const blow = { victories: lead - traded, damage: c.damage || usual, power: ability?.power ?? 0, locks: c.locks };
  // A demon's Power is in these numbers, so only whoever must bear them sees them.
  const secret = target?.hasPlayerOwner && (ability?.demon ?? strongest(target, "armor")?.demon) !== undefined;
  return {
    changes: traded > 0 ? keep(actor, foundry.utils.randomID(), term("trade"), traded, turnOf(actor) ? round : 0) : [],
    requests: target ? [{ ...next("harm", target, blow), secret }] : [],
  };
};

/** A stake that changes its target, and only on a win. */
function onTarget(change: (target: Character, roll: Roll) => Result): Stake {
  return (roll) => (roll.lead > 0 && roll.target ? change(roll.target, roll) : {});
}

const STAKES: Record<string, Stake> = {
  attack: strike,
  psychicForce: strike,
  specialDamage: strike,
  contact: calling((demon, actor) => [setListed(demon, "system.contacts", actor.uuid, true)]),
  summon: calling((demon) => write(demon, { presence: "present" })),
  bind,
  pact: bind,
  punish: onTarget((target, { actor, lead }) => ({ changes: punish(actor, asDemon(target), lead * house().punish) })),
  banish: onTarget((target, { actor }) => ({
    changes: banish(asDemon(target)),
    requests:
      amount(target, "power") > score(actor, "humanity") ? [ask("gain", actor, { targets: [target.uuid] })] : [],
  })),
  contain: ({ target, lead }) => ({ changes: [setStatus(asDemon(target), CONTAINED, lead > 0)] }),
  check: ({ actor, lead }) =>
    lead > 0 ? {} : { changes: [raise(actor, "humanity", -1)], requests: alertAtZero(actor, 1) },
  gain,
  redeem: gain,
  improve: ({ actor, c, lead }) => ({
    changes: lead > 0 ? [raise(actor, c.score || "will", house().improve)] : [],
    values: { score: term(c.score || "will") },
  }),
  willpower({ actor, c, lead }) {
    if (lead < 0) return { changes: clear(actor, "next") };
    const willed = c.wanted || 1;
    const again = c.next === "throw" ? {} : { targets: [], ...unusual({ ...c, next: "", wanted: 0 }) };
    return {
      changes: write(actor, { willed }),
      requests: c.next ? [next(c.next, actor, again)] : [],
      values: { count: willed },
    };
  },
  dread: ({ actor, lead }) => ({
    changes: [
      raise(actor, "next", Math.max(0, -lead)),
      ...(valueOf(actor, "hardened") === false ? write(actor, { hardened: true }) : []),
    ],
  }),
  sense: onTarget((target) => (isDemon(target) ? { key: "demon" } : { values: { count: score(target, "humanity") } })),
  prime: ({ actor, lead }) => ({ changes: [raise(actor, "edge", Math.max(0, lead))] }),
  trap({ actor, target, c, lead, opposition }) {
    const requests = [target ? checkAgainst(actor, target) : ask("check", actor, { targets: [], against: opposition })];
    if (lead < 0) return { requests };
    const token = itemsOf(actor, "sorcererToken").find(({ uuid }) => uuid === c.into);
    const source = { name: term("token"), type: "sorcererToken", system: { dice: lead } };
    return { changes: [token ? adjust(token, "system.dice", lead) : create("Item", actor, source)], requests };
  },
  taint: onTarget((target, { lead }) =>
    isDemon(target)
      ? { key: "demon" }
      : { changes: [raise(target, "tainted", lead)], requests: alertAtZero(target, lead) },
  ),
  daze: onTarget((target, { actor, c }) => ({
    changes: [raise(target, "dazed", Math.max(0, (abilityNamed(actor, c.item)?.power ?? 0) - amount(target, "dazed")))],
  })),
  confuse: onTarget((target) => {
    const turn = turnOf(target);
    return { changes: turn?.roll && hasActionLeft(turn) ? endTurn(turn, "lost") : [setStatus(target, CONFUSED, true)] };
  }),
  hold: onTarget((target) => ({
    changes: [raise(target, "held", 1)],
    key: `win${Math.min(3, amount(target, "held") + 1)}`,
  })),
  mark: onTarget((target) => ({ changes: [setStatus(target, MARKED, true)] })),
};

function keep(actor: Character, id: string, label: string, dice: number, round = 0): Change[] {
  const oldest = actor.system.victories.slice(0, 1 - KEPT_WINS);
  return [
    ...oldest.map((each) => setListed(actor, "system.victories", { ...each }, false)),
    setListed(actor, "system.victories", { id, label, dice, round }, true),
  ];
}

/** Refuses what the rules rule out, and gives warnings for the rest. */
export function checkStake(kind: string, actor: Character, target?: Character): string[] {
  const { supplement, needs, automatic, own } = moveOf(kind);
  if (!playing(supplement)) deny(`${supplement}Off`);
  if (isDemon(actor) && own?.includes("humanity")) deny("notASorcerer");
  if (needs !== "demon" || !isDemon(target)) return [];
  if (automatic) asSorcerer(actor);
  const { origin, presence, contacts } = target.system;
  const name = nameOf(target);
  if ((kind === "bind" || kind === "pact") && isBound(target)) deny("bound", { name });
  if ((kind === "summon" || kind === "banish") && origin === "immanent") deny("immanent", { name });
  const isCalling = kind === "contact" || kind === "summon";
  return [
    ...warnIf(kind === "summon" && !contacts.includes(actor.uuid), "noContact", { name }),
    ...warnIf(presence === "gone" || (presence === "beyond" && !isCalling), presence, { name }),
  ];
}

/** `id` names the victories that this roll leaves to be carried. */
export function settle(opened: Opened, met: Met, lead: number, id = foundry.utils.randomID(8)): Outcome<Met> {
  const { kind, by, on, title, a } = opened;
  const actor = asCharacter(findActor(by));
  const found = findActor(on);
  const target = isCharacter(found) ? found : undefined;
  if (lead === 0 && kind !== "bind") {
    const counts = [opened.thrown.length + (met.counts[0] ?? 0), met.counts[1] ?? 1];
    return {
      facts: { line: "" },
      requests: [ask("reroll", actor, { opened: { ...opened, thrown: [] }, b: met.b, counts })],
    };
  }
  const roll = {
    kind,
    actor,
    target,
    lead,
    opposition: met.b ? sizeOf(met.b) : 0,
    c: v.parse(Choices, opened.choices),
  };
  const { changes = [], requests, values, key = lead > 0 ? "win" : "lose" } = STAKES[kind]?.(roll) ?? {};
  const names = { name: a.name, target: target ? nameOf(target) : say("results.opposition") };
  const [line = ""] = maySay(`stakes.${kind}.${key}`, { ...names, count: Math.abs(lead), ...values });
  const winner = lead > 0 ? actor : target;
  const { spent, automatic, bare } = moveOf(kind);
  const isKept = winner && (lead > 0 ? !spent : !automatic && !bare);
  return {
    facts: { line, id: isKept ? id : undefined },
    changes: [...changes, ...(isKept ? keep(winner, id, title, Math.abs(lead)) : [])],
    requests,
  };
}
