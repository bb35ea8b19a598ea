// One clock serves for rounds and for hours: the world's, which each round of a fight moves on.
import { startAction } from "../../core/actions/act";
import { holdsClaim } from "../../core/ledger/claim";
import { storedNumber } from "../../core/ledger/values";
import { updatePaths } from "../../core/lookup";
import { FormDialog } from "../../core/sheets/form-dialog";
import { renderTemplate } from "../../core/templates";
import { planName } from "./actions/builder";
import { dueFor } from "./actions/time";
import { type Character, everyone, isCharacter } from "./characters";
import type { Running } from "./data/records";
import { HOUR, MINUTE, ROUND } from "./rules/spells";
import { castingOf, helpless, isSecret, nameOf, REMEMBERED, runningOn, timeLeft } from "./running";
import { rounds, say, span, wholeField } from "./words";

const COUNTED = "flags.sorceries.openquestRound";

export async function timePassed(): Promise<void> {
  for (const combat of game.combats.contents) await countRounds(combat);
  for (const actor of everyone()) {
    if (dueFor(actor).isAnything) await runDue("lapse", actor);
  }
  // After the lapses, so that a spell which lands now is not ended with the last.
  for (const actor of everyone()) await setOff(actor);
}

/** Finishes a casting whose time is up, once: after an Undo it waits for its caster, or for time to be wound back. */
async function setOff(actor: Character): Promise<void> {
  const casting = castingOf(actor);
  if (!casting || helpless(actor)) return;
  const isDue = timeLeft(actor, casting) <= 0;
  if (isDue === actor.system.fired.includes(casting.id)) return;
  const fired = actor.system.fired.filter((id) => id !== casting.id).slice(-REMEMBERED);
  await updatePaths(actor, { "system.fired": isDue ? [...fired, casting.id] : fired });
  if (isDue) await runDue("finish", actor);
}

/** Who sees it follows the spell, and not what the GM happens to have chosen under the chat box. */
function runDue(verb: string, actor: Character): Promise<unknown> {
  return startAction(`openquest.${verb}`, actor, { ask: false, mode: "public" });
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

export async function askTime(): Promise<void> {
  const answer = await FormDialog.ask({
    title: say("tools.time"),
    confirm: say("tools.time"),
    theme: "openquest",
    values: { hours: 1, minutes: 0 },
    fields: () => [wholeField("hours"), wholeField("minutes")],
    forecast: () => ({ notes: [say("time.note")] }),
  });
  if (answer) await game.time.advance(Number(answer.hours) * HOUR + Number(answer.minutes) * MINUTE);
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
