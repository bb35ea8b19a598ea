import { type Guarded, only, whyCannotAct, type World } from "../../../engine";
import { ASLEEP, type Character, INCAPACITATED, UNCONSCIOUS } from "../characters";
import { DISABLING } from "../spells/kinds";
import { localizeShared, warnIf } from "../strings";
import { isSecret, isUnder, runningOn, type RunningSpell, spellName, statusOf } from "./running";
import { isConcentrating } from "./slow-casting";

// What keeps a character from acting.
function hindrancesOn(actor: Character): RunningSpell[] {
  return runningOn(actor).filter(
    (spell) => spell.terms.kind === "swoon" || DISABLING.some((kind) => kind === spell.terms.kind),
  );
}

/** The reason that anyone may see. A secret spell's is blank, so the tracker skips its victim and doesn't say why. */
export function openHindrance(world: World, actor: Character): string | undefined {
  const status = [UNCONSCIOUS, INCAPACITATED, ASLEEP].find((id) => actor.statuses.has(id));
  if (status) return world.statusName(status);
  const spells = hindrancesOn(actor);
  const open = spells.find((spell) => !isSecret(world, spell));
  if (!open) return spells.length > 0 ? "" : undefined;
  return world.statusName(statusOf(open) ?? INCAPACITATED);
}

/** The warning that the engine can't give, because only the character's owners may know its reason. */
export function secretHindranceWarnings(world: World, actor: Character): string[] {
  const [spell] = whyCannotAct(world, actor) ? [] : hindrancesOn(actor);
  return spell ? [localizeShared("card.cannotAct", { why: spellName(world, spell) })] : [];
}

/** For a `passive` action, when it is answered in a way that takes some effort. */
export function hindranceWarnings(world: World, actor: Character): Guarded<string>[] {
  const why = whyCannotAct(world, actor);
  return why
    ? [only("everyone", localizeShared("card.cannotAct", { why }), "")]
    : secretHindranceWarnings(world, actor);
}

/** Why this character shouldn't be starting anything, besides what the engine says. The table may know better. */
export function conditionWarnings(world: World, actor: Character): string[] {
  return [...secretHindranceWarnings(world, actor), ...warnIf(isConcentrating(actor), "busy", { name: actor.name })];
}

/** Text, "Spell List and Casting Magic": a caster can avoid no blow, and Project leaves the body empty. */
export function cannotDodge(actor: Character): boolean {
  return isConcentrating(actor) || isUnder(actor, "project");
}
