// One clock serves for rounds and for hours: the world's, which each round of a fight moves on.
import { startAction } from "../../core/actions/act";
import { setOffDue } from "../../core/due";
import type { Data } from "../../core/ledger/change";
import { holdsClaim } from "../../core/ledger/claim";
import { storedNumber } from "../../core/ledger/values";
import { updatePaths } from "../../core/lookup";
import { renderTemplate } from "../../core/templates";
import { planName } from "./actions/builder";
import { coughsOf, fading } from "./actions/time";
import { type Character, everyone, isCharacter } from "./characters";
import type { Running } from "./data/records";
import { ROUND } from "./rules/spells";
import { castingOf, helpless, isSecret, nameOf, now, runningOn, timeLeft } from "./running";
import { rounds, say, span } from "./words";

const COUNTED = "flags.sorceries.openquestRound";

export async function timePassed(): Promise<void> {
  for (const combat of game.combats.contents) await countRounds(combat);
  for (const actor of everyone()) await setOffLapses(actor);
  // After the lapses, so that a spell which lands now is not ended with the last.
  for (const actor of everyone()) await setOffCasting(actor);
}

async function setOffLapses(actor: Character): Promise<void> {
  const isDue = Object.fromEntries(runningOn(actor).map((spell) => [spell.id, timeLeft(actor, spell) <= 0]));
  if (coughsOf(actor).length + fading(actor).points > 0) isDue[`at ${now()}`] = true;
  await setOffDue(actor, isDue, (over) => runDue("lapse", actor, { over }));
}

async function setOffCasting(actor: Character): Promise<void> {
  const casting = castingOf(actor);
  if (!casting || helpless(actor)) return;
  await setOffDue(actor, { [casting.id]: timeLeft(actor, casting) <= 0 }, () => runDue("finish", actor));
}

/** Who sees it follows the spell, and not what the GM happens to have chosen under the chat box. */
function runDue(verb: string, actor: Character, choices?: Data): ReturnType<typeof startAction> {
  return startAction(`openquest.${verb}`, actor, { choices, ask: false, mode: "public" });
}

/** Foundry has one length of round for all games, so this game's fights move the clock themselves. */
async function countRounds(combat: Combat.Implementation): Promise<void> {
  const passed = combat.round - (storedNumber(combat, COUNTED) || 1);
  if (!combat.started || passed === 0 || !combat.combatants.some(({ actor }) => isCharacter(actor))) return;
  await updatePaths(combat, { [COUNTED]: combat.round });
  await game.time.advance(passed * (ROUND - CONFIG.time.roundTime));
}

export function watchClock(): void {
  // The rounds of another game's fight that went by before one of ours joined it are not ours to count.
  Hooks.on("createCombatant", ({ actor, parent: combat }) => {
    if (!combat?.started || !isCharacter(actor) || !holdsClaim()) return;
    const ours = combat.combatants.filter((each) => isCharacter(each.actor));
    if (ours.length === 1 || !storedNumber(combat, COUNTED)) void updatePaths(combat, { [COUNTED]: combat.round });
  });
  Hooks.on("updateWorldTime", () => {
    for (const actor of everyone()) actor.render();
    void ui.combat.render();
  });
}

/** The spells on a character that this user may know of, with the time that each has left. */
export function runningView(actor: Character): (Running & { left: string })[] {
  const known = runningOn(actor).filter((spell) => actor.isOwner || !isSecret(spell));
  return known.map((spell) => ({
    ...spell,
    name: nameOf(spell),
    left: spell.until === null ? say("time.held") : say("time.left", { time: span(timeLeft(actor, spell)) }),
  }));
}

export function castingView(actor: Character): { id: string; name: string; left: string; done: number } | undefined {
  const casting = castingOf(actor);
  if (!casting || (!actor.isOwner && isSecret({ ...casting, caster: actor.uuid }))) return undefined;
  const [{ id, plan }, left] = [casting, timeLeft(actor, casting)];
  return {
    id,
    name: planName(plan),
    left: left > 0 ? say("time.toGo", { time: rounds(left) }) : say("time.ready"),
    done: Math.max(0, 1 - left / plan.build.time),
  };
}

export function underway(actor: Actor.Implementation): string[] {
  const timers = isCharacter(actor) ? [castingView(actor) ?? [], runningView(actor)].flat() : [];
  return timers.map(({ name, left }) => say("time.named", { name, left }));
}

export async function trackerMark({ actor }: Combatant.Implementation): Promise<string> {
  if (!isCharacter(actor)) return "";
  const [casting, running] = [castingView(actor), runningView(actor)];
  return casting || running.length > 0 ? renderTemplate("openquest/turn", { casting, running }) : "";
}
