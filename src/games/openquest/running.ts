// Spells that are at work, and castings that are under way. They are kept in lists on the character, and not
// as Active Effects, whose icons everyone would see.
import type { Audience } from "../../core/chat/audience";
import { statusLabel } from "../../core/chat/labels";
import { fighting } from "../../core/fights";
import { adjust, type Change, set, setListed, setStatus } from "../../core/ledger/change";
import { storedNumber } from "../../core/ledger/values";
import { type Character, charactersAt, DEAD, everyone, HP, INCAPACITATED, UNCONSCIOUS } from "./characters";
import { Casting, readList, Running } from "./data/records";
import { HARMS, ROUND } from "./rules/spells";
import { say } from "./words";

export const RUNNING = "system.running";
export const CASTINGS = "system.castings";
const PROTECT_ARMOUR = 2;

export function now(): number {
  return game.time.worldTime;
}

/** In a fight, a spell lasts out the round in which it lands before its own time starts to run. */
export function endOf(actor: Character, duration: number | null): number | null {
  return duration && now() + duration + (fighting(actor) ? ROUND : 0);
}

export function runningOn(actor: Character, kind?: Running["kind"]): Running[] {
  return readList(Running, actor.system.running).filter((each) => !kind || each.kind === kind);
}

export function castingOf(actor: Character): Casting | undefined {
  return readList(Casting, actor.system.castings)[0];
}

/** Whether they are casting or chanting, and so can't avoid a blow. */
export function isBusy(actor: Character): boolean {
  return castingOf(actor) !== undefined || runningOn(actor, "chant").length > 0;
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

function protectPath(harm: string): string {
  return `system.protect.${harm}`;
}

/** Sets a spell to work, in place of the same one from the same caster. */
export function starting(actor: Character, spell: Running): Change[] {
  const { kind, caster, against } = spell;
  const isSame = (each: Running): boolean => each.caster === caster && String(each.against) === String(against);
  const changes = runningOn(actor, kind).flatMap((old) => (isSame(old) ? setListed(actor, RUNNING, old, false) : []));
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
  const changes = all.filter(ends).map((spell) => setListed(actor, RUNNING, spell, false));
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
export function breakingOff(actor: Character): Change[] {
  const casting = castingOf(actor);
  const chants = runningOn(actor, "chant").map(({ id }) => id);
  return [
    ...(casting ? [setListed(actor, CASTINGS, casting, false), set(actor, "system.ended", casting.id)] : []),
    ...(chants.length > 0 ? endingEverywhere(({ id }) => chants.includes(id)) : []),
  ];
}

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings(actor: Character): string[] {
  const stops = (spell: Running): boolean => hinders(spell) || spell.kind === "swoon" || spell.kind === "sleep";
  const status = [DEAD, UNCONSCIOUS, INCAPACITATED].find((id) => actor.statuses.has(id));
  const spell = runningOn(actor).find(stops);
  const state = status ? statusLabel(status) : spell && nameOf(spell);
  return [
    ...(state ? [say("warnings.unable", { name: actor.name, state })] : []),
    ...(isBusy(actor) ? [say("warnings.busy", { name: actor.name })] : []),
  ];
}
