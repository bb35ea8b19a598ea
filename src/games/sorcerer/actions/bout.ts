// What a card remembers of an opposed roll, and how it tells it without giving a demon away.
import * as v from "valibot";
import type { Parsed } from "../../../core/actions/action";
import type { Forecast } from "../../../core/actions/forecast";
import type { Offer, Story } from "../../../core/chat/story";
import { Json } from "../../../core/json";
import { findActor } from "../../../core/lookup";
import { percent, signed } from "../../../core/text";
import { type Faces, MAX_DICE } from "../../../dice/formula";
import { opposedPools } from "../../../dice/pool-odds";
import { compare, evenOut, margin } from "../../../dice/victories";
import { isDemon } from "../characters";
import { marginResult, markedPool } from "../roll";
import { dieSize } from "../setting";
import { maySay, say, term } from "../words";

export type Term = [label: string, dice: number];

/** A `secret` pool shows neither its terms nor its dice to players. */
export const Side = v.object({
  name: v.string(),
  terms: v.array(v.tuple([v.string(), v.number()])),
  secret: v.boolean(),
});
export type Side = v.InferOutput<typeof Side>;

/** The roller's half. `kind` is a move or an ability's effect, and `by` and `on` are uuids. */
export const Opened = v.object({
  kind: v.string(),
  by: v.string(),
  on: v.string(),
  title: v.string(),
  choices: v.record(v.string(), Json),
  sides: v.number(),
  a: Side,
  /** Its dice, if an earlier step threw them. */
  thrown: v.array(v.number()),
  /** The dice that it hands to the opponent. */
  gift: v.number(),
});
export type Opened = v.InferOutput<typeof Opened>;

/** The opponent's half. `counts` is the dice that this step throws for each side. */
export const metFacts = {
  b: v.optional(Side),
  counts: v.array(v.number()),
  /** The id under which its victories can be carried. */
  id: v.optional(v.string()),
  line: v.optional(v.string()),
};
export type Met = Parsed<typeof metFacts>;

export function sizeOf({ terms }: Pick<Side, "terms">): number {
  return terms.reduce((sum, [, dice]) => sum + dice, 0);
}

export function poolsOf({ thrown }: Opened, { counts }: Met, faces: Faces): [number[], number[]] {
  return [[...thrown, ...(counts[0] ? (faces[0] ?? []) : [])], [...(counts[1] ? (faces.at(-1) ?? []) : [])]];
}

export function isShown({ secret }: Pick<Side, "secret">): boolean {
  return game.user.isGM || !secret;
}

export function reckoning({ terms }: Side): string {
  const parts = terms.map(([label, dice], index) =>
    index > 0 ? `${signed(dice)} ${term(label)}` : `${term(label)} ${dice}`,
  );
  return parts.join(", ");
}

/** The context for one row of the `sorcerer/pools` partial. */
export function poolView(
  side: Side,
  own: readonly number[],
  other: readonly number[] | undefined,
  sides: number,
): object {
  return { name: side.name, ...(isShown(side) && { terms: reckoning(side), dice: markedPool(own, other, sides) }) };
}

export function drawPools(pools: object[]): Story["custom"] {
  return { partial: "sorceries.sorcerer.pools", context: { pools } };
}

/** The ritual that each one leads to. */
const SEQUELS: Record<string, string> = { contact: "summon", summon: "bind" };

function carryOffer({ kind, by: actor, on }: Opened, carry: string): Offer {
  const sequel = SEQUELS[kind];
  if (!sequel) return { label: say("carry"), action: "sorcerer.roll", actor, choices: { carry } };
  const label = say("carryInto", { name: say(`actions.${sequel}.name`) });
  return { label, action: `sorcerer.${sequel}`, actor, choices: { carry, targets: [on] } };
}

export function tellBout(opened: Opened, met: Met, verdict: string | number, faces: Faces): Omit<Story, "title"> {
  const { a, kind, sides, thrown } = opened;
  const { b, id, line } = met;
  const [mine, theirs] = poolsOf(opened, met, faces);
  const lines = line ? [line] : [];
  if (!b || typeof verdict === "string") {
    return {
      dice: [],
      lines,
      custom: mine.length > 0 ? drawPools([poolView({ ...a, name: "" }, mine, undefined, sides)]) : undefined,
    };
  }
  // Who leads a Binding is the GM's secret.
  if (!game.user.isGM && (kind === "bind" || (kind === "pact" && verdict > 0))) {
    const pools = [poolView(a, thrown.length > 0 ? thrown : mine, undefined, sides), poolView(b, [], [], sides)];
    return { dice: [], lines, custom: drawPools(pools), result: { text: say("results.bound"), tone: "plain" } };
  }
  const winner = verdict > 0 ? a : b;
  // A total victory would give away the size of its pool.
  const total = isShown(winner) && verdict === margin(mine, theirs) && compare(mine, theirs).total;
  // So could its victories, unless a player must know them to carry them, and the dice that its shortfall has handed over.
  const isCounted = verdict === 0 || isShown(winner) || (id && verdict > 0 && !isDemon(findActor(opened.by)));
  const seen = isShown(b) || thrown.length === 0 ? mine : thrown;
  const canCarry = id && verdict > 0 && isCounted;
  return {
    dice: [],
    lines,
    custom: drawPools([poolView(a, seen, theirs, sides), poolView(b, theirs, mine, sides)]),
    result: isCounted
      ? marginResult(verdict, total, winner.name)
      : { text: say("results.wins", { name: winner.name }), tone: "plain" },
    offers: canCarry ? [carryOffer(opened, id)] : [],
  };
}

/** Opposing pools to show the odds against, when the real one isn't known. */
const YARDSTICKS = [2, 4, 6, 8];

/** `b` is left out where the viewer doesn't know it. */
export function forecastBout(kind: string, a: Side, b?: Side): Forecast {
  const notes = maySay(`about.${kind}`);
  if (!isShown(a)) return { notes: [...notes, say("odds.secret")] };
  const [dice, faces] = [sizeOf(a), dieSize()];
  const fits = (against: number): boolean => Math.max(...evenOut(dice, against)) <= MAX_DICE;
  const chance = (win: number[]): number => win.reduce((sum, each) => sum + each);
  const tags = [say("odds.pool", { count: Math.max(1, dice), faces })];
  const rows = [a, ...(b ? [b] : [])].map((side) => ({ label: side.name, text: reckoning(side) }));
  const warnings = dice < 1 ? [say("warnings.shortfall", { count: 1 - dice })] : [];
  if (!b || !fits(sizeOf(b))) {
    const guesses = YARDSTICKS.filter(fits).map((against) => ({
      label: say("odds.against", { against }),
      text: percent(chance(opposedPools({ dice, against, faces }).win)),
    }));
    return { tags, rows: [...rows, ...guesses], notes, warnings };
  }
  const { win, lose, tie } = opposedPools({ dice, against: sizeOf(b), faces });
  return {
    tags,
    odds: [{ label: say("odds.win"), chance: chance(win), tone: "good" }],
    chart: {
      label: say("odds.victories"),
      summary: say("odds.rest", { lose: percent(lose), tie: percent(tie) }),
      bars: win.slice(1, 21).map((each, index) => ({ label: String(index + 1), chance: each, tone: "good" })),
    },
    rows,
    notes,
    warnings,
  };
}
