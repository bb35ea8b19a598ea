// Fills in whatever dialog is open, from its own fields.
import { type ActionCall, type Field, startAction } from "../../../src/engine/index.ts";
import type { Dialog } from "../../memory/dialog.ts";
import type { Seat } from "../../memory/seat.ts";
import type { Campaign } from "../campaign.ts";
import { checkShown } from "../checks/drawing.ts";
import type { Luck } from "../luck.ts";

function valueFor(campaign: Campaign, field: Field, now: any, luck: Luck): unknown {
  const options = "options" in field ? field.options.filter(({ value }) => !campaign.leavesAlone(value)) : [];
  const values = luck.shuffled(options, ({ value }) => String(value)).map(({ value }) => value);
  switch (field.type) {
    case "toggle":
      return !now;
    case "whole": {
      const far = luck.has("far", 0.15) ? 12 : 3;
      return Math.max(field.min, Math.min(field.max ?? Infinity, Number(now ?? 0) + luck.between("by", -2, far)));
    }
    case "text":
      return luck.oneOf("text", ["2", "1d6", "3d6", "Thistledown", '<b>"Odd" & [[1d6]]</b>']);
    case "changes":
      return values
        .slice(0, luck.between("many", 0, 2))
        .map((path) => ({ path, by: luck.oneOf(String(path), [-30, -2, -1, 1, 3]) }));
    case "pick":
      return values.slice(0, field.many ? luck.oneOf("many", [0, 1, 1, 1, 1, 1, 2, 2, 3]) : 1);
    default:
      return values[0] ?? now;
  }
}

/** Gives what it changed. */
function fill(campaign: Campaign, dialog: Dialog, luck: Luck): Record<string, unknown> {
  const changed: Record<string, unknown> = {};
  const boldness = luck.oneOf("boldness", [0.1, 0.25, 0.5]);
  const isWanted = ({ name, type }: Field): boolean => {
    const isEmpty = type === "pick" && dialog.values[name]?.length === 0;
    return !(name in changed) && luck.has(name, isEmpty && /^(?:targets|at|who)$/.test(name) ? 0.85 : boldness);
  };
  for (let field = dialog.fields.find(isWanted); field; field = dialog.fields.find(isWanted)) {
    changed[field.name] = valueFor(campaign, field, dialog.values[field.name], luck.about(field.name));
    dialog.enter(field.name, changed[field.name]);
  }
  return changed;
}

/** Confirms each dialog that opens, or dismisses one that refuses. Gives that refusal. */
export async function answerDialogs(
  campaign: Campaign,
  seat: Seat,
  where: string,
  luck: Luck,
): Promise<string | undefined> {
  while (seat.hasDialog) {
    const { dialog } = seat;
    const changed = fill(campaign, dialog, luck.about("dialog"));
    const preview = await dialog.preview();
    if (campaign.isDrawn && !seat.user.isGM)
      checkShown(campaign, seat, `the dialog of ${where}`, dialog.textWith(preview));
    if (preview.refusal) return dialog.dismiss().then(() => preview.refusal);
    if (Object.keys(changed).length > 0) campaign.tell(`  in the dialog: ${JSON.stringify(changed)}`);
    await dialog.submit();
  }
  return undefined;
}

/** Takes a shared action through its dialog. */
export async function take(campaign: Campaign, seat: Seat, actor: any, call: ActionCall, luck: Luck): Promise<void> {
  const { action, choices } = call;
  campaign.tell(
    `${seat.user.name} (${seat.chosenMode}): ${action} for ${actor?.name ?? "nobody"} ${JSON.stringify(choices)}`,
  );
  await seat.start(() => startAction(seat, action, actor, { choices, withDialog: true }));
  await answerDialogs(campaign, seat, action, luck);
}
