// What a roll is for. It travels from step to step until one of them settles it.
import * as v from "valibot";
import { certain, defineAction, type Outcome } from "../../../core/actions/action";
import { idChoice } from "../../../core/actions/choices";
import type { Story } from "../../../core/chat/story";
import { fighting, gameOfFight, takePlace } from "../../../core/fights";
import { isItem } from "../../../core/items";
import { type Change, remove, set, setStatus } from "../../../core/ledger/change";
import { findActor } from "../../../core/lookup";
import type { TwoDiceGrade } from "../../../dice/two-dice";
import { asCharacter, type Character, GRAPPLING, IQ, isCharacter, isNpc } from "../characters";
import { isOfParty } from "../turns";
import { maySay, say } from "../words";
import { ask, next } from "./requests";
import { told } from "./shared";
import { spellOutcome } from "./spellwork";

export const Stake = v.object({
  /** The verb of the action that began it. */
  move: v.string(),
  by: v.string(),
  on: v.optional(v.array(v.string()), []),
  /** The id of the spell, or of the fight whose order is being settled. */
  about: idChoice,
  damage: v.optional(v.number(), 0),
});
export type Stake = v.InferOutput<typeof Stake>;

export function stakeOf(move: string, actor: Character, rest?: Partial<Stake>): Stake {
  return { move, by: actor.uuid, on: [], about: "", damage: 0, ...rest };
}

function hold(actor: Character, other: string): Change[] {
  return [setStatus(actor, GRAPPLING, other !== ""), set(actor, "system.grapple", other)];
}

/** Frees whoever this person is locked with, apart from those who are `kept`. */
function freeOther(actor: Character, kept: Character[] = []): Change[] {
  const other = findActor(actor.system.grapple);
  return isCharacter(other) && other.system.grapple === actor.uuid && !kept.includes(other) ? hold(other, "") : [];
}

export function letGo(actor: Character): Change[] {
  return [...hold(actor, ""), ...freeOther(actor)];
}

/** The winner's whole side goes first, unless the turns are another game's. Both rollers join the fight. */
function order(fight: string, winner: Character, loser: Character): Change[] {
  const combat = game.combats.get(fight);
  if (!combat) return [];
  const isOurs = gameOfFight(combat)?.id === "awakening";
  const sides = combat.combatants
    .filter(({ actor }) => isOurs && actor?.uuid !== winner.uuid && actor?.uuid !== loser.uuid)
    .map((each) => set(each, "initiative", isOfParty(each.actor) === isOfParty(winner) ? 2 : 1));
  return [...sides, takePlace(combat, winner, 2), takePlace(combat, loser, 1)];
}

function won({ move, about, damage }: Stake, actor: Character, targets: Character[]): Outcome {
  const [other] = targets;
  const spell: unknown = actor.items.get(about);
  const combatant = fighting(actor);
  if (isItem(spell, "awakeningSpell")) return spellOutcome(actor, spell, targets);
  if (move === "flee") return { changes: combatant && [remove(combatant)] };
  if (move === "escape") return { changes: letGo(actor) };
  if (!other) return {};
  if (move === "cuff") return { requests: [next("harm", other, { amount: damage })] };
  if (move === "grapple") {
    const freed = [actor, other].flatMap((each) => freeOther(each, [actor, other]));
    return { changes: [...freed, ...hold(actor, other.uuid), ...hold(other, actor.uuid)] };
  }
  if (move === "interrogate") return { requests: [ask("draw", other, { kind: "answer" })] };
  return { changes: order(about, actor, other) };
}

/** What follows from the acting side's grade. */
export function settle(stake: Stake, grade: TwoDiceGrade): Omit<Outcome, "facts"> {
  const actor = findActor(stake.by);
  const targets = stake.on.map(findActor).filter(isCharacter);
  if (!isCharacter(actor)) return {};
  if (grade === "partial") return { requests: [ask("pay", actor, { stake })] };
  if (grade !== "failure") return won(stake, actor, targets);
  return { changes: targets[0] && order(stake.about, targets[0], actor) };
}

/** What the grade means for this move, and what its maker might do next. */
export function tellStake({ move, by, on }: Stake, grade: TwoDiceGrade): Pick<Story, "lines" | "offers"> {
  if (grade === "partial") return {};
  const end = grade === "failure" ? "lost" : "won";
  const sequel =
    move === "cast"
      ? { action: "awakening.draw", choices: { kind: "feedback" } }
      : { action: `awakening.${move}`, choices: { targets: on } };
  const offers = maySay(`actions.${move}.${end}Offer`).map((label) => ({ ...sequel, label, actor: by }));
  return { lines: maySay(`actions.${move}.${end}`), ...(offers.length > 0 && { offers }) };
}

const PRICES = ["story", "iq", "refused"] as const;

/** After a partial success, whoever rolled takes it at a price, or fails. */
export const pay = defineAction({
  id: "awakening.pay",
  followUp: true,
  choices: { stake: Stake, price: v.optional(v.picklist(PRICES), "story") },
  facts: {},
  subject: asCharacter,
  prepare: (_actor, { stake, price }) => ({
    ...certain({}, settle(stake, price === "refused" ? "failure" : "success")),
    ...(price === "iq" && { cost: { path: IQ, amount: 1 } }),
  }),
  prompt: (actor) => ({
    text: say("actions.pay.name"),
    answers: PRICES.filter((price) => price !== "iq" || (!isNpc(actor) && actor.system.attributes.iq.value > 0)).map(
      (price) => ({ label: say(`actions.pay.${price}`), choices: { price } }),
    ),
  }),
  tell({ choices: { stake, price } }) {
    const isPaid = price !== "refused";
    return {
      ...told("pay"),
      ...tellStake(stake, isPaid ? "success" : "failure"),
      result: { text: say(isPaid ? "actions.pay.paid" : "grades.failure"), tone: isPaid ? "good" : "bad" },
    };
  },
});
