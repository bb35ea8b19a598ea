// Finding spells, their odds, their time and their end.
import * as v from "valibot";
import type { Request } from "../../core/actions/action";
import type { Forecast, Odds } from "../../core/actions/forecast";
import { isItem, ownItem } from "../../core/items";
import { type Change, remove } from "../../core/ledger/change";
import { canObserve, findActor, findDocument } from "../../core/lookup";
import { DEAD } from "../../core/statuses";
import { extendedCurve, MAX_ROLLS } from "../../dice/successes";
import {
  asCharacter,
  type Character,
  everyone,
  isCharacter,
  ratingOf,
  regain,
  type Spell,
  spellsOf,
  willpowerLeft,
} from "./characters";
import { reagentCount } from "./payment";
import { curveChart, oddsOf, type Pool, rollable, sumRows } from "./pools";
import { SET } from "./rules/reagents";
import { DAY, has, successesNeeded } from "./rules/spells";
import { deny, say } from "./words";

/** What a card remembers of the item that it is about. */
export const namedFacts = { uuid: v.string(), name: v.string(), img: v.string() };

export function named({
  uuid,
  name,
  img,
}: Pick<Item.Implementation, "uuid" | "name" | "img">): Record<keyof typeof namedFacts, string> {
  return { uuid, name, img: img ?? "" };
}

/** An NPC's casting is the GM's secret until it is released. Those who notice it see only their own rows. */
export function castsUnseen(actor: Character): boolean {
  return !actor.hasPlayerOwner;
}

/** The party's spells are common knowledge. An NPC's totals are not. */
export function isOpenBook(actor: Actor.Implementation): boolean {
  return actor.hasPlayerOwner || canObserve(actor);
}

export function findSpell(uuid: string): Spell | undefined {
  const spell: unknown = findDocument(uuid);
  return isItem(spell, "ancientSpell") ? spell : undefined;
}

/** One of the actor's spells. With no id, the one that they are shaping. */
export function spellOf(actor: Character, id: string): Spell {
  if (id) return spellsOf(actor).find((each) => each.id === id || each.uuid === id) ?? deny("spellGone");
  return spellsOf(actor, "shaping")[0] ?? deny("noSpell");
}

export function schoolOf(actor: Character, { system }: Spell): Item.OfType<"ancientSchool"> {
  return ownItem(actor, "ancientSchool", system.school);
}

export function casterOf(spell: Spell): Character {
  return asCharacter(spell.actor);
}

/** Refuses a spell that is short of its Circle's successes or turns. */
export function checkReady({ system: { circle, successes, rolls } }: Spell): void {
  if (successes < successesNeeded(circle)) deny("tooFew", { needed: successesNeeded(circle), successes });
  if (rolls < circle) deny("tooSoon", { circle, rolls });
}

/** The chance of reaching the aim, against the Willpower that it would take. */
export function shapingForecast(
  actor: Character,
  pool: Pool,
  { aim, circle, successes = 0, rolls = 0 }: { aim: number; circle: number; successes?: number; rolls?: number },
): Forecast {
  const goal = Math.max(aim, successesNeeded(circle));
  const willpower = Math.min(MAX_ROLLS, willpowerLeft(actor));
  const sets = Math.floor(reagentCount(actor) / SET);
  const most = Math.min(MAX_ROLLS, willpower + sets);
  const roll = { ...rollable(pool), rolls: Math.max(10, most), goal: goal - successes, botchEnds: true };
  const curve = extendedCurve(roll, circle - rolls);
  const within = (key: string, count: number): Odds[] => [
    { label: say(`odds.${key}`, { goal, count }), chance: curve[count] ?? 0, tone: "good" },
  ];
  return {
    odds: [
      ...within("onWillpower", willpower),
      ...(sets > 0 ? within("onReagents", most) : []),
      { label: say("odds.botchEach"), chance: oddsOf(pool).botch, tone: "bad" },
    ],
    chart: curveChart(curve.slice(0, Math.max(10, willpower) + 1), willpower, say("odds.byWillpower")),
    rows: sumRows(pool),
  };
}

/** Ends some of one caster's spells, and frees the Willpower that they held. */
export function ending(caster: Character, spells: readonly Spell[]): Change[] {
  const freed = spells.reduce((sum, { system }) => sum + system.committed, 0);
  return [...spells.map(remove), regain(caster, freed, freed)];
}

export function lastingSpells(): Spell[] {
  return everyone().flatMap((actor) => spellsOf(actor, "running", "bottled"));
}

/** In minutes, by the world's clock and by the rests that have been taken. */
function ageOf({ system: { began, passed } }: Spell): number {
  return Math.max(0, game.time.worldTime - began) / 60 + passed;
}

export function minutesLeft(spell: Spell): number {
  if (spell.system.committed === 0) return spell.system.minutes - ageOf(spell);
  return casterOf(spell).statuses.has(DEAD) ? 0 : Infinity;
}

export function timeText(minutes: number): string {
  if (minutes === Infinity) return say("time.indefinite");
  const [unit, size] = minutes >= 2 * DAY ? ["day", DAY] : minutes >= 60 ? ["hour", 60] : ["minute", 1];
  const format = new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.max(0, Math.round((minutes / size) * 10) / 10));
}

export function heldBy({ system }: Spell): Character[] {
  return system.targets.map(findActor).filter(isCharacter);
}

/** The day that a controlling spell will have reached, and the strong wills who are then owed a check. */
export function dailyCheck(spell: Spell, later = 0): { day: number; owed: Character[] } {
  const day = Math.floor((ageOf(spell) + later) / DAY);
  const isDue = spell.system.daily && day > spell.system.checked;
  return { day, owed: isDue ? heldBy(spell).filter(({ system }) => system.willpower.max >= 9) : [] };
}

type Resisted = Pick<Spell["system"], "ability" | "successes" | "daily" | "rows" | "resist">;

/** Asks a target to resist a spell, which may be over by the time that they answer. */
export function resistance(
  caster: Character,
  { uuid, name }: { uuid: string; name: string },
  spell: Resisted,
  actor: Character,
): Request {
  const choices = {
    spell: uuid,
    name,
    way: has(spell.rows, "circle") ? "circle" : "will",
    goal: spell.successes + 1,
    strength: spell.successes,
    difficulty: 5 + ratingOf(caster, spell.ability),
    known: caster.hasPlayerOwner,
    once: spell.daily && actor.system.willpower.max <= 2,
  };
  // That an NPC may resist at all would show it to be magical.
  return { action: "ancient.resist", actor, choices, secret: spell.resist === "magical" && !actor.hasPlayerOwner };
}
