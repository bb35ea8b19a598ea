import type { AnyAttempt } from "../actions/action";
import { type Audience, audienceOf, isPrivate } from "../chat/audience";
import { waitingSteps } from "../chat/log";
import { type CardRecord, packed, readCard, stepAt } from "../chat/record";
import { tellStep } from "../chat/story";
import { CardModel } from "../data/card";
import { abridged } from "../json";
import { findActor, owns, updatePaths } from "../lookup";
import { refuse } from "../refusal";
import { rollJson } from "../rolls/throw";
import { t, withoutInlineRolls } from "../text";
import type { Entry } from "./change";
import { checkStillApplier } from "./claim";
import { mayMake } from "./rights";
import { groupWrites, write } from "./write";

type Card = ChatMessage.Implementation;

/** A player can edit a card that they wrote, so it may touch only what they own. */
export function checkWithinRights(author: User.Implementation | null, record: CardRecord): void {
  const isTheirs = (uuid: string | undefined): boolean => {
    const actor = findActor(uuid);
    return !author || !actor || owns(author, actor);
  };
  if (record.plan.every(({ entry }) => mayMake(author, entry)) && record.steps.every(({ actor }) => isTheirs(actor))) {
    return;
  }
  refuse(game.user.isGM ? "refusals.playersCard" : "refusals.noGm");
}

export async function createCard(id: string, record: CardRecord, { roll }: AnyAttempt): Promise<Card> {
  const [step] = record.steps;
  // Foundry shows everyone a stub of a private message that has rolls.
  const rolls = !isPrivate(record) && roll && !roll.hidden ? [await rollJson(roll, step.faces ?? [])] : [];
  checkStillApplier();
  const card = await ChatMessage.implementation.create(
    {
      _id: id,
      type: "card",
      author: game.user.id,
      rolls,
      sound: rolls.length > 0 && !game.dice3d ? CONFIG.sounds.dice : null,
      ...envelopeOf(record),
      system: structuredClone(packed(record)),
    },
    { keepId: true },
  );
  return card ?? refuse("refusals.cardBlocked");
}

/** What Foundry itself shows of a card, as in an exported log, and to whom. */
function envelopeOf(record: CardRecord): Audience & { speaker: object; content: string } {
  const [step] = record.steps;
  const actor = record.secret ? null : findActor(step.actor);
  const [alias, title] = record.secret
    ? [t("card.secretSpeaker"), t("card.veiled")]
    : [step.name, tellStep(step, false).title];
  return {
    speaker: { ...(actor && ChatMessage.getSpeaker({ actor })), alias },
    content: withoutInlineRolls(`<p>${foundry.utils.escapeHTML(title)}</p>`),
    ...audienceOf(record),
  };
}

export async function saveCard(card: Card, record: CardRecord): Promise<void> {
  checkStillApplier();
  const revision = ++record.revision;
  const [before, envelope] = [readCard(card), envelopeOf(record)];
  // A GM may have made the card private from Foundry's own menu.
  const isAsItWas = before !== null && !isPrivate(before) && !isPrivate(record);
  const waiting = before ? waitingSteps(before) : [];
  const opened = waitingSteps(record).filter((id) => !waiting.includes(id));
  const changes = { ...(!isAsItWas && envelope), system: packed(record) };
  await updatePaths(card, changes, opened.length > 0 ? { sorceries: { opened } } : {});
  if (readCard(card)?.revision !== revision) refuse("refusals.cardBlocked");
}

/** Makes the writes of a card's plan, then moves them from the plan to the record. Safe to repeat. */
export async function carryOutPlan(card: Card, record: CardRecord): Promise<void> {
  if (record.plan.length === 0) return;
  for (const [index, group] of groupWrites(record.plan).entries()) {
    checkStillApplier();
    const allowed = group.filter(({ entry }) => mayMake(card.author, entry));
    if (allowed.length < group.length)
      record.missed.push(...group.filter((each) => !allowed.includes(each)).map(({ entry }) => entry));
    const entries = allowed.map(({ entry }) => entry);
    const stamp = { id: `${record.stamp}:${index}`, isStillNeeded };
    const made = await write(entries, stamp).catch(reportFailure);
    for (const [position, { entry: planned, step: id }] of allowed.entries()) {
      const entry = made[position];
      if (!entry) {
        record.missed.push(planned);
        continue;
      }
      if (id === undefined) {
        if (entry.kind === "adjust" || entry.kind === "status") record.reversal.push(entry);
        continue;
      }
      const step = stepAt(record, id);
      const { doc, ...own } = entry.kind === "set" ? { ...entry, to: abridged(entry.to) } : entry;
      (step.changes ??= []).push(doc === step.actor ? own : { doc, ...own });
    }
  }
  record.plan = [];
  record.stamp = "";
  await saveCard(card, record);
}

/** A write that keeps failing must not hold up every later action. The card names it instead. */
function reportFailure(error: unknown): Entry[] {
  // An applier that has been replaced leaves the write to the next one.
  checkStillApplier();
  console.error(error);
  return [];
}

function isStillNeeded(stampId: string): boolean {
  const card = game.messages.get(stampId.slice(0, stampId.indexOf(":")));
  return card?.system instanceof CardModel && card.system.stamp !== "" && stampId.startsWith(`${card.system.stamp}:`);
}

/** Gives a record's plan its stamp: the same one if another applier plans the same thing at the same time. */
export function stampPlan(cardId: string, record: CardRecord): void {
  if (record.plan.length > 0) record.stamp = [cardId, record.revision, ...record.commands.slice(-1)].join(":");
}
