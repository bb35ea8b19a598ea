import * as v from "valibot";
import { startAction } from "../actions/act";
import { targetsChoice } from "../actions/choices";
import { candidates, findTargets, targeted, targetsField } from "../actions/targets";
import { gameOf } from "../game";
import { refuse } from "../refusal";
import { FormDialog } from "../sheets/form-dialog";
import type { Story } from "./story";

/** Asks which of this user's characters take up a card's offer. The selected token plays no part. */
export async function takeUpOffer({ label, action, choices }: NonNullable<Story["offer"]>): Promise<void> {
  const theme = gameOf(action)?.id ?? "";
  const mine = candidates(theme).filter((actor) => actor.isOwner);
  const answer = await FormDialog.ask({
    title: label,
    confirm: label,
    theme,
    values: { targets: targeted(theme).filter((uuid) => mine.some((actor) => actor.uuid === uuid)) },
    fields: () => [targetsField(mine, { many: true })],
    forecast: (values) => (v.parse(targetsChoice, values.targets).length > 0 ? {} : refuse("refusals.noTargets")),
  });
  for (const actor of findTargets(v.parse(targetsChoice, answer?.targets))) {
    await startAction(action, actor, { choices, ask: false });
  }
}
