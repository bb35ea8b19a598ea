// Spells and castings with the time that they have left, for the sheet, the tracker and the GM's panel.
import { type ActorDoc, type CombatantDoc, ownersOf, timeLeft } from "../../../engine";
import { isVisible, renderTemplate, world } from "../../../foundry";
import { type NumberView, numberView } from "../../../ui";
import { type Character, isCharacter } from "../characters";
import {
  harmGuardedBy,
  isSecret,
  isTimed,
  protectPath,
  runningOn,
  type RunningSpell,
  spellName,
} from "../conditions/running";
import { castingOf, castsInSecret } from "../conditions/slow-casting";
import { formatCastingTime, formatDuration } from "../durations";
import { leads } from "../spells/plan";
import { localize } from "../strings";

export interface CastingView {
  id: string;
  name: string;
  left: string;
  /** A partner can give it up, but not finish it or change its time. */
  isLeading: boolean;
  /** From 0 to 1. */
  done: number;
}

/** Their slow casting, if this user may know of it. */
export function castingView(actor: Character): CastingView | undefined {
  const casting = castingOf(actor);
  if (!casting || (castsInSecret(world, actor, casting) && !isVisible(ownersOf(actor)))) return undefined;
  const left = timeLeft(world, casting);
  return {
    id: casting.id,
    name: casting.name,
    left: left > 0 ? localize("time.toGo", { time: formatCastingTime(left) }) : localize("time.ready"),
    isLeading: leads(actor, casting.terms.plan),
    done: Math.max(0, 1 - left / casting.terms.plan.build.time),
  };
}

/** The spells on them that this user may know of. */
function knownSpells(actor: Character): RunningSpell[] {
  return runningOn(actor).filter((spell) => isVisible(ownersOf(actor)) || !isSecret(world, spell));
}

/** What is left of each kind of Protect. */
export function protectViews(actor: Character): NumberView[] {
  const harms = new Set(knownSpells(actor).flatMap((spell) => harmGuardedBy(spell) ?? []));
  return [...harms].map((harm) => numberView(actor, protectPath(harm), localize(`sheet.protect.${harm}`)));
}

function timeLeftOf(spell: RunningSpell): string {
  if (isTimed(spell)) return localize("time.left", { time: formatDuration(timeLeft(world, spell)) });
  if (spell.terms.kind === "ended") return localize("time.ended");
  return localize(spell.until.sourceFalls ? "time.held" : "time.open");
}

export function underway(actor: ActorDoc): string[] {
  if (!isCharacter(actor)) return [];
  const spells = knownSpells(actor).map((spell) => ({ name: spellName(world, spell), left: timeLeftOf(spell) }));
  return [castingView(actor) ?? [], spells].flat().map(({ name, left }) => localize("time.named", { name, left }));
}

export async function trackerMark({ actor }: CombatantDoc): Promise<string> {
  const casting = isCharacter(actor) && castingView(actor);
  return casting ? renderTemplate("openquest/turn", { casting }) : "";
}
