import * as v from "valibot";
import { ActorUuids } from "../choices/actors";
import { candidates, findTargets, selectedAmong, targeted, targetsField } from "../choices/candidates";
import { topicKey } from "../games/reference";
import { rulesOfAction, rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc } from "../world/documents";
import { owns } from "../world/lookup";
import type { Client } from "./client";

/**
 * Asks which of this user's characters an action is for, starting from the selected tokens or else the targeted.
 * Whoever it comes `from` is usually selected for having just acted, so that doesn't count.
 */
export async function askOwnCharacters(
  client: Client,
  action: string,
  label: string,
  {
    unlessOnlyOne = false,
    most = Infinity,
    gameId = rulesOfAction(action)?.id ?? "core",
    besides = "",
    from = "",
  } = {},
): Promise<ActorDoc[]> {
  const { world, user, screen } = client;
  const picker = { world, user, screen, gameId };
  const mine = candidates(picker).filter((actor) => owns(user, actor) && rulesOfType(actor.type)?.id !== besides);
  if (mine.length === 0) refuse("refusals.noCharacter");
  if (unlessOnlyOne && mine.length === 1) return mine;

  const aimedAt = targeted(picker).filter((uuid) => mine.some((actor) => actor.uuid === uuid));
  const selected = selectedAmong(client, mine).filter((uuid) => uuid !== from);
  const answer = await client.showDialog({
    help: topicKey("pick"),
    title: label.replace(/…$/, ""),
    confirm: localize("targets.confirm"),
    theme: picker.gameId,
    values: { targets: (selected.length > 0 ? selected : aimedAt).slice(0, most) },
    fields: () => [{ ...targetsField(world, mine), ...(most === 1 && { many: false }) }],
    preview(values) {
      const { length } = v.parse(ActorUuids, values.targets);
      if (length > most) refuse("refusals.offerLimit", { count: most });
      return length > 0 ? {} : refuse("refusals.noTargets");
    },
  });
  return findTargets(world, v.parse(ActorUuids, answer?.targets));
}
