// Several characters who act on one card.
import * as v from "valibot";
import type { ActionCall, Move } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { lacksItem } from "../cards/lapses";
import { ActorUuids } from "../choices/actors";
import { findTargets, targetsField } from "../choices/candidates";
import { choosingFor, formOf } from "../choices/form";
import { openingChoices, parseForm } from "../choices/parse";
import type { Question } from "../content/fields";
import { Data } from "../data/json";
import { actionWithId } from "../games/registry";
import { situationOf, takeSnapshot } from "../ledger/snapshot";
import { canAct } from "../mechanics/acting";
import { localize } from "../text/localize";
import { Refusal, refuse } from "../text/refusal";
import type { ActorDoc, MessageDoc, Ref } from "../world/documents";
import { isDead } from "../world/statuses";
import { catchRefusal, type Client } from "./client";
import { questionFor } from "./dialog";
import { startAction } from "./start";

type GroupRow = ActionCall & { actor: ActorDoc };

/** Sends one card for all of these. Whoever would be refused is left out, and the GM is told why. */
export async function sendTogether(client: Client, all: readonly GroupRow[], title = ""): Promise<MessageDoc | null> {
  const rows: Data[] = [];
  // The title names what they do, so it is a secret if that is one for each of them.
  let secret = true;
  const refusals = new Set<string>();
  for (const { actor, action: id, choices } of all) {
    const action = actionWithId(id);
    await catchRefusal({ warn: (message) => refusals.add(message) }, async () => {
      const opening = openingChoices(action, choosingFor(client, action, action.actor(actor), choices));
      const snapshot = await takeSnapshot(action, situationOf(client, action, actor, opening));
      secret &&= snapshot.secret === true || snapshot.unshared === true;
      rows.push({ action: id, actor: actor.uuid, choices });
    });
  }
  for (const message of refusals) client.warn(message);
  return rows.length > 0
    ? startAction(client, "core.group", null, { choices: { title, rows, secret }, withDialog: false })
    : null;
}

/** Same for all: one dialog, filled in for one of a group, and then one card. Those who can't act start unticked. */
export function actAsGroup(
  client: Client,
  group: readonly ActorDoc[],
  move: Move,
  withDialog: boolean,
): Promise<MessageDoc | null> {
  return catchRefusal(client, async () => {
    const { world } = client;
    const action = actionWithId(move.action);
    const able = group.filter((actor) => (action.passive ? !isDead(actor) : canAct(world, actor)));
    const lead = leadOf(client, [...new Set([...able, ...group])], move);
    const choosing = (values: Data): Choosing<ActorDoc | null> =>
      choosingFor(client, action, action.actor(lead), values);
    const opening = openingChoices(action, choosing(move.choices));
    const single = questionFor(client, action, lead, opening);
    const members = { ...targetsField(world, group, localize("crowds.who")), name: "group" };
    const question: Question = {
      ...single,
      title: localize("crowds.sameForAll"),
      follows: null,
      values: { ...opening, group: able.map(({ uuid }) => uuid) },
      revise: ({ group: picked, ...values }, changed) => ({ ...single.revise?.(values, changed), group: picked }),
      fields: ({ group: _picked, ...values }) => [...single.fields(values), members],
      preview: ({ group: picked, ...values }) =>
        v.parse(ActorUuids, picked).length > 0 ? single.preview(values) : refuse("refusals.noTargets"),
    };
    const answer = withDialog ? await client.showDialog(question) : question.values;
    if (!answer) return null;

    const { group: picked, ...values } = answer;
    const chosen = parseForm(action, choosing(values));
    const rows = findTargets(world, v.parse(ActorUuids, picked)).map((actor) => ({
      actor,
      action: action.id,
      choices: inPlaceOf(lead, actor, chosen),
    }));
    // Any other label is in the GM's language, so each reader is given the action's name in theirs.
    const item = move.isSecret ? undefined : lead.items.contents.find(({ name }) => name === move.label);
    return sendTogether(client, rows, item?.name);
  });
}

/** The first who can take a move, since any of a crowd may have been changed. If none can, it refuses as for the first. */
function leadOf(client: Client, members: readonly ActorDoc[], move: Move): ActorDoc {
  const action = actionWithId(move.action);
  const refusals: Refusal[] = [];
  for (const actor of members) {
    try {
      if (lacksItem(client.world, actor, move)) refuse("refusals.itemGone", { name: actor.name });
      const choosing = choosingFor(client, action, action.actor(actor), move.choices);
      formOf(action, { ...choosing, choices: openingChoices(action, choosing) });
      return actor;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0] ?? refuse("refusals.noTargets");
}

/** The lead's choices as another makes them: the two change places, as do their items, which have the same ids. */
function inPlaceOf(lead: Ref, other: Ref, choices: Data): Data {
  const swapped = (text: string): string => {
    const isOf = ({ uuid }: Ref): boolean => `${text}.`.startsWith(`${uuid}.`);
    if (isOf(lead)) return text.replace(lead.uuid, other.uuid);
    return isOf(other) ? text.replace(other.uuid, lead.uuid) : text;
  };
  const json = JSON.stringify(choices, (_key, value: unknown) => (typeof value === "string" ? swapped(value) : value));
  return v.parse(Data, JSON.parse(json));
}
