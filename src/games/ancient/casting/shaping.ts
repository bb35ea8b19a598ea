// Where a spell stands while it is being shaped.
import { extendedCurve, MAX_ROLLS } from "../../../dice";
import type { Odds, World } from "../../../engine";
import { type Character, type Spell, willpowerLeft } from "../characters";
import { finishingChart, oddsOf, type OddsPreview, withinDiceLimit } from "../pools/odds";
import { type Pool, poolRows } from "../pools/pool";
import { setsInStock } from "../reagents/payment";
import { successesNeeded } from "../spells/rules";
import { ownSpell } from "../spells/spells";
import { localize, refuse } from "../strings";

const LEAST_ROLLS_CHARTED = 10;

export function spellBeingShaped(world: World, actor: Character, reference: string): Spell {
  const spell = ownSpell(world, actor, reference);
  return spell.system.state === "shaping" ? spell : refuse("notShaping");
}

/** Text, "Target Number": a Circle takes its successes, and as many turns as its number. Our ruling: a roll is a turn. */
export function isReady({ system: { circle, successes, rolls } }: Spell): boolean {
  return successes >= successesNeeded(circle) && rolls >= circle;
}

export function checkReady(spell: Spell): void {
  if (isReady(spell)) return;
  const { circle, successes, rolls } = spell.system;
  const needed = successesNeeded(circle);
  refuse(successes < needed ? "tooFew" : "tooSoon", { needed, successes, circle, rolls });
}

interface Progress {
  aim: number;
  circle: number;
  successes?: number;
  rolls?: number;
}

/** The chance of reaching the aim, against the Willpower that it would take. */
export function shapingPreview(
  actor: Character,
  pool: Pool,
  { aim, circle, successes = 0, rolls = 0 }: Progress,
): OddsPreview {
  const goal = Math.max(aim, successesNeeded(circle));
  const onWillpower = Math.min(MAX_ROLLS, willpowerLeft(actor));
  const sets = setsInStock(actor);
  const withReagents = Math.min(MAX_ROLLS, onWillpower + sets);
  const curve = extendedCurve(
    {
      ...withinDiceLimit(pool),
      rolls: Math.max(LEAST_ROLLS_CHARTED, withReagents),
      goal: goal - successes,
      botchEnds: true,
    },
    circle - rolls,
  );

  const within = (key: string, count: number): Odds => ({
    label: localize(key, { count }),
    chance: curve[count] ?? 0,
    tone: "good",
  });
  const odds = [within("odds.onWillpower", onWillpower)];
  if (onWillpower !== 1 && !curve[0] && curve[1]) odds.push(within("odds.nextRoll", 1));
  if (sets > 0) odds.push(within("odds.onReagents", withReagents));
  odds.push({ label: localize("odds.botchEach"), chance: oddsOf(pool).botch, tone: "bad" });

  const charted = curve.slice(0, Math.max(LEAST_ROLLS_CHARTED, onWillpower) + 1);
  return { odds, chart: finishingChart(charted, onWillpower, localize("odds.byWillpower")), rows: poolRows(pool) };
}

/** The warning for each spell that an action would throw away. */
export function lossWarnings(spells: readonly Spell[]): string[] {
  return spells.map(({ name }) => localize("warnings.losesSpell", { name }));
}
