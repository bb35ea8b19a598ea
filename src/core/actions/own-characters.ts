import * as v from "valibot";
import { gameOf } from "../game";
import { refuse } from "../refusal";
import { FormDialog } from "../sheets/form-dialog";
import { t } from "../text";
import { targetsChoice } from "./choices";
import { candidates, findTargets, targeted, targetsField } from "./targets";

/** Asks which of this user's characters an action is for. The selected token plays no part. */
export async function askOwnCharacters(
  action: string,
  label: string,
  { unlessOnlyOne = false } = {},
): Promise<Actor.Implementation[]> {
  const theme = gameOf(action)?.id ?? "";
  const mine = candidates(theme).filter((actor) => actor.isOwner);
  if (mine.length === 0) refuse("refusals.noCharacter");
  if (unlessOnlyOne && mine.length === 1) return mine;
  const title = label.replace(/…$/, "");
  const answer = await FormDialog.ask({
    title,
    confirm: t("targets.confirm"),
    theme,
    values: { targets: targeted(theme).filter((uuid) => mine.some((actor) => actor.uuid === uuid)) },
    fields: () => [targetsField(mine)],
    forecast: (values) => (v.parse(targetsChoice, values.targets).length > 0 ? {} : refuse("refusals.noTargets")),
  });
  return findTargets(v.parse(targetsChoice, answer?.targets));
}
