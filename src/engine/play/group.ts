// Several characters who act on one card.
import * as v from "valibot";
import type { ActionCall, Move } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { ActorUuids } from "../choices/actors";
import { findTargets, targetsField } from "../choices/candidates";
import { choosingFor } from "../choices/form";
import { openingChoices, parseForm } from "../choices/parse";
import type { Question } from "../content/fields";
import { Data } from "../data/json";
import { actionWithId } from "../games/registry";
import { situationOf, takeSnapshot } from "../ledger/snapshot";
import { canAct } from "../mechanics/acting";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, MessageDoc } from "../world/documents";
import { isDead } from "../world/statuses";
import { catchRefusal, type Client } from "./client";
import { questionFor } from "./dialog";
import { startAction } from "./start";

type GroupRow = ActionCall & { actor: ActorDoc };

/** Sends one card for all of these. Whoever would be refused is left out, and the GM is told why. */
export async function sendTogether(
  client: Client,
  title: string,
  all: readonly GroupRow[],
): Promise<MessageDoc | null> {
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

/** Same for all: one dialog, filled in for the first of a group, and then one card. Those who can't act start unticked. */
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
    const lead = able[0] ?? group[0] ?? refuse("refusals.noTargets");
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
    const chosen = JSON.stringify(parseForm(action, choosing(values)));
    // Copies of one master have the same ids for their items.
    const rows = findTargets(world, v.parse(ActorUuids, picked)).map((actor) => ({
      actor,
      action: action.id,
      choices: v.parse(Data, JSON.parse(chosen.replaceAll(`${lead.uuid}.Item.`, `${actor.uuid}.Item.`))),
    }));
    return sendTogether(client, move.label, rows);
  });
}
