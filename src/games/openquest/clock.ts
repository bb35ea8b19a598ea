// One clock serves for rounds and for hours: the world's, which each round of a fight moves on.
import { sendAndFollowUp } from "../../core/chat/requests";
import { storedNumber } from "../../core/ledger/values";
import { updatePaths } from "../../core/lookup";
import { reportingRefusals } from "../../core/refusal";
import { FormDialog } from "../../core/sheets/form-dialog";
import { renderTemplate } from "../../core/templates";
import { planName } from "./actions/casting";
import { dueFor } from "./actions/time";
import { type Character, everyone, isCharacter } from "./characters";
import type { Running } from "./data/records";
import { HOUR, MINUTE, ROUND } from "./rules/spells";
import { castingOf, isSecret, nameOf, now, runningOn } from "./running";
import { rounds, say, span, wholeField } from "./words";

const COUNTED = "flags.sorceries.openquestRound";

export async function timePassed(): Promise<void> {
  for (const combat of game.combats.contents) await countRounds(combat);
  for (const actor of everyone()) {
    if (dueFor(actor).isAnything) await runDue("lapse", actor);
  }
  // After the lapses, so that a spell which lands now is not ended with the last.
  for (const actor of everyone()) {
    if ((castingOf(actor)?.until ?? Infinity) <= now()) await runDue("finish", actor);
  }
}

/** Who sees it follows the spell, and not what the GM happens to have chosen under the chat box. */
function runDue(verb: string, { uuid }: Character): Promise<unknown> {
  const order = { kind: "act", action: `openquest.${verb}`, actor: uuid, choices: {}, mode: "public" } as const;
  return reportingRefusals(() => sendAndFollowUp({ ...order, faces: [] }));
}

/** Foundry has one length of round for all games, so this game's fights move the clock themselves. */
async function countRounds(combat: Combat.Implementation): Promise<void> {
  const passed = combat.round - (storedNumber(combat, COUNTED) || 1);
  if (!combat.started || passed === 0 || !combat.combatants.some(({ actor }) => isCharacter(actor))) return;
  await updatePaths(combat, { [COUNTED]: combat.round });
  await game.time.advance(passed * (ROUND - CONFIG.time.roundTime));
}

export function redrawWithClock(): void {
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
    left: spell.until === null ? say("time.held") : say("time.left", { time: span(spell.until - now()) }),
  }));
}

export function castingView(actor: Character): { name: string; left: string; done: number } | undefined {
  const casting = castingOf(actor);
  if (!casting || (!actor.isOwner && isSecret({ ...casting, caster: actor.uuid }))) return undefined;
  const { until, plan } = casting;
  return {
    name: planName(plan),
    left: say("time.toGo", { time: rounds(until - now()) }),
    done: 1 - (until - now()) / plan.build.time,
  };
}

export async function trackerMark({ actor }: Combatant.Implementation): Promise<string> {
  if (!isCharacter(actor)) return "";
  const [casting, running] = [castingView(actor), runningView(actor)];
  return casting || running.length > 0 ? renderTemplate("openquest/turn", { casting, running }) : "";
}
