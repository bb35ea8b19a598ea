// Spells that are at work, and castings that are under way. They are kept in lists on the character, and not
// as Active Effects, whose icons everyone would see.
import type { Audience } from "../../core/chat/audience";
import { fighting, hasHadTurn } from "../../core/fights";
import { adjust, type Change, set, setListed, setStatus } from "../../core/ledger/change";
import { storedNumber } from "../../core/ledger/values";
import { DEAD, statusLabel } from "../../core/statuses";
import { type Character, charactersAt, everyone, HP, INCAPACITATED, UNCONSCIOUS } from "./characters";
import { Casting, readList, Running, Shift } from "./data/records";
import { HARMS, ROUND } from "./rules/spells";
import { say, warnIf } from "./words";

const RUNNING = "system.running";
export const CASTINGS = "system.castings";
const SHIFTS = "system.shifts";
const PROTECT_ARMOUR = 2;
/** How many ended castings a character remembers. */
const REMEMBERED = 30;

export function now(): number {
  return game.time.worldTime;
}

/**
 * In a fight, a spell lasts out the round in which it lands before its own time starts to run. That round counts
 * for a spell that `binds` someone who has yet to act in it.
 */
export function endOf(actor: Character, duration: number | null, binds: boolean): number | null {
  const combatant = fighting(actor);
  return duration && now() + duration + (combatant && (!binds || hasHadTurn(combatant)) ? ROUND : 0);
}

export function runningOn(actor: Character, kind?: Running["kind"]): Running[] {
  return readList(Running, actor.system.running).filter((each) => !kind || each.kind === kind);
}

export function spellOn(actor: Character, id: string): Running | undefined {
  return runningOn(actor).find((each) => each.id === id);
}

export function castingsOf(actor: Character): Casting[] {
  return readList(Casting, actor.system.castings);
}

export function castingOf(actor: Character): Casting | undefined {
  return castingsOf(actor)[0];
}

/** Their casting and their chant: what they lose if they are broken off. */
export function tasksOf(actor: Character): string[] {
  return [...castingsOf(actor), ...runningOn(actor, "chant")].map(({ id }) => id);
}

/** Whether they are casting or chanting, and so can't avoid a blow. */
export function isBusy(actor: Character): boolean {
  return tasksOf(actor).length > 0;
}

function shiftsOf(actor: Character, id: string): { by: number }[] {
  return readList(Shift, actor.system.shifts).filter((each) => each.id === id);
}

/** The seconds that a spell or casting has left. */
export function timeLeft(actor: Character, { id, until }: Running | Casting): number {
  return shiftsOf(actor, id).reduce((left, { by }) => left + by, (until ?? Infinity) - now());
}

export function shifting(actor: Character, id: string, by: number): Change {
  return setListed(actor, SHIFTS, { id, by, key: foundry.utils.randomID() }, true);
}

function dropping(actor: Character, path: string, member: Running | Casting): Change[] {
  const shifts = shiftsOf(actor, member.id).map((shift) => setListed(actor, SHIFTS, shift, false));
  return [setListed(actor, path, member, false), ...shifts];
}

export function isSecret({ caster, hushed }: Pick<Running, "caster" | "hushed">): boolean {
  return hushed === true || (charactersAt([caster])[0]?.system.secret ?? false);
}

/** A secret sorcerer's spells follow their switch instead, so that turning it off shows them. */
export function isHushed(caster: string, { whisper }: Audience): boolean {
  return whisper.length > 0 && !isSecret({ caster });
}

/** The name to show. A secret sorcerer's own name for a spell would be a signature. */
export function nameOf(spell: Pick<Running, "kind" | "name" | "caster" | "hushed">): string {
  return !spell.name || isSecret(spell) ? say(`spells.${spell.kind}`) : spell.name;
}

function hinders({ kind }: Running): boolean {
  return kind === "affliction" || kind === "pain";
}

export function protectPath(harm: string): string {
  return `system.protect.${harm}`;
}

/** The armour that is left of Protect. An Undo can give a point back to a spell that has ended since. */
export function protection(actor: Character, harm: string): number {
  const isOn = runningOn(actor, "protect").some(({ against }) => against.includes(harm));
  return isOn ? storedNumber(actor, protectPath(harm)) : 0;
}

/** Sets a spell to work, in place of the same one from the same caster. */
export function starting(actor: Character, spell: Running): Change[] {
  const { kind, caster, against } = spell;
  const isSame = (each: Running): boolean => each.caster === caster && String(each.against) === String(against);
  const changes = runningOn(actor, kind).flatMap((old) => (isSame(old) ? dropping(actor, RUNNING, old) : []));
  changes.push(setListed(actor, RUNNING, spell, true));
  if (kind === "affliction") changes.push(set(actor, "system.coughed", String(now())));
  if (kind === "protect") {
    const path = protectPath(String(against));
    changes.push(adjust(actor, path, Math.max(0, PROTECT_ARMOUR - storedNumber(actor, path))));
  }
  const status = kind === "swoon" ? UNCONSCIOUS : hinders(spell) && INCAPACITATED;
  if (status && !isSecret(spell)) changes.push(setStatus(actor, status, true));
  return changes;
}

/** Ends some of the spells on a character, and whatever only they kept up. */
export function ending(actor: Character, ends: (spell: Running) => boolean): Change[] {
  const all = runningOn(actor);
  const isOver = (test: (spell: Running) => boolean): boolean => all.some(test) && all.filter(test).every(ends);
  const changes = all.filter(ends).flatMap((spell) => dropping(actor, RUNNING, spell));
  if (isOver(hinders)) changes.push(setStatus(actor, INCAPACITATED, false));
  if (isOver(({ kind }) => kind === "swoon") && storedNumber(actor, HP) > 0) {
    changes.push(setStatus(actor, UNCONSCIOUS, false));
  }
  for (const harm of HARMS) {
    const path = protectPath(harm);
    if (isOver(({ against }) => against.includes(harm))) changes.push(adjust(actor, path, -storedNumber(actor, path)));
  }
  return changes;
}

export function endingEverywhere(ends: (spell: Running) => boolean): Change[] {
  return everyone().flatMap((actor) => ending(actor, ends));
}

/** Breaks off their casting, and their chant with the Pain that it keeps up. */
export function breakingOff(actor: Character, ids = tasksOf(actor)): Change[] {
  const isLost = ({ id }: Running | Casting): boolean => ids.includes(id);
  const remember = (id: string, to: boolean): Change => setListed(actor, "system.past", id, to);
  return [
    ...castingsOf(actor)
      .filter(isLost)
      .flatMap((casting) => [
        ...dropping(actor, CASTINGS, casting),
        ...actor.system.past.slice(0, -REMEMBERED).map((id) => remember(id, false)),
        remember(casting.id, true),
      ]),
    ...(runningOn(actor, "chant").some(isLost) ? endingEverywhere(isLost) : []),
  ];
}

/** The name of what has left this character helpless, if anything has. */
export function helpless(actor: Character): string | undefined {
  const status = [DEAD, UNCONSCIOUS, INCAPACITATED].find((id) => actor.statuses.has(id));
  const spell = runningOn(actor).find((each) => hinders(each) || each.kind === "swoon");
  return status ? statusLabel(status) : spell && nameOf(spell);
}

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings(actor: Character): string[] {
  const state = helpless(actor) ?? runningOn(actor, "sleep").map(nameOf)[0];
  return [
    ...warnIf(state, "unable", { name: actor.name, state: state ?? "" }),
    ...warnIf(isBusy(actor), "busy", { name: actor.name }),
  ];
}
