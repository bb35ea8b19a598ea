import { DialogV2 } from "../applications/dialog";
import { h, labelled } from "../core/dom";
import { game } from "../core/state";
import type { DiceTerm } from "./terms";

export function manualDice(dice: DiceTerm[]): DiceTerm[] {
  const methods = game.settings.get("core", "diceConfiguration") as Record<string, string | undefined>;
  return dice.filter(
    (die) => !die._evaluated && die.number > 0 && (methods[die.denomination] || methods.default) === "manual",
  );
}

/** Waits for the user to type what their own dice show. A box left empty, or a closed window, rolls at random. */
export async function askForFaces(dice: DiceTerm[]): Promise<void> {
  const boxes = dice.flatMap((die) => Array.from({ length: die.number }, () => die));
  const rows = boxes.map(({ denomination, faces }, index) =>
    labelled(
      denomination,
      h("input", { type: "number", name: `face${index}`, min: 1, max: faces, step: 1, autofocus: !index }),
    ),
  );
  const typed = (await DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: "Enter your dice" },
    content: h("div", {}, rows),
    ok: { label: "Submit rolls" },
  })) as Record<string, number | null> | null;
  for (const [index, die] of boxes.entries())
    die.results.push({ result: typed?.[`face${index}`] ?? die.randomFace(), active: true });
}
