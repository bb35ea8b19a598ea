import {
  type ActorDoc,
  conditionPresets,
  durationText,
  localize,
  publicName,
  rulesOfType,
  startAction,
  termsLines,
  USUAL_CONDITION_ICON,
  WrittenCondition,
} from "../../engine";
import { client, world } from "../../foundry";
import { ActionMenu } from "../action-menu";

/** The conditions that a GM can put on one character with one more click. */
export function pickCondition(actor: ActorDoc): Promise<void> {
  const gameId = rulesOfType(actor.type)?.id ?? "";
  const give = (preset?: WrittenCondition): Promise<unknown> => {
    const choices = { ...preset, targets: [actor.uuid], game: gameId };
    return startAction(client, "core.condition", null, { choices, withDialog: !preset });
  };
  const presets = conditionPresets(world, gameId).map((written) => ({
    name: written.name,
    img: written.img ?? USUAL_CONDITION_ICON,
    summary: [durationText(gameId, written.unit, written.amount), termsLines(gameId, written).join(" ")]
      .filter(Boolean)
      .join(" · "),
    run: () => give(written),
  }));
  const own = { name: localize("conditions.writeOwn"), run: () => give() };
  return ActionMenu.open(localize("conditions.addTo", { name: publicName(world, actor) }), gameId, [...presets, own]);
}
