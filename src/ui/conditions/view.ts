import {
  type ActionCall,
  type ActorDoc,
  conditionsOn,
  conditionsShown,
  everyActor,
  localize,
  type ShownCondition,
} from "../../engine";
import { foundryActor, redrawConditionIcons, viewer, world } from "../../foundry";

interface ConditionButton {
  action: string;
  /** As JSON. */
  choices: string;
  label: string;
  icon: string;
  opensDialog?: boolean;
}

interface ConditionRow extends Omit<ShownCondition, "buttons"> {
  summary: string;
  buttons: ConditionButton[];
}

/** The context for the `core/conditions` and `core/tracker-conditions` partials. */
export interface ConditionsView {
  rows: ConditionRow[];
  /** Those that will end, for the tracker. */
  marks: ConditionRow[];
  canAdd: boolean;
}

export function conditionsView(actor: ActorDoc): ConditionsView {
  const rows = conditionsShown(viewer, actor).map(rowOf);
  const marks = rows.filter(({ needsNoIcon, left }) => !needsNoIcon || left);
  return { rows, marks, canAdd: viewer.user.isGM && !actor.pack };
}

function rowOf(condition: ShownCondition): ConditionRow {
  const { name, lines, source, save, end, buttons = [] } = condition;
  const button = (call: ActionCall, icon: string, label: string): ConditionButton => {
    return { action: call.action, choices: JSON.stringify(call.choices), icon, label };
  };
  return {
    ...condition,
    summary: [...lines, ...(source ? [localize("conditions.from", { source })] : [])].join(" "),
    buttons: [
      ...buttons.map((own) => ({ ...own, choices: JSON.stringify(own.choices) })),
      ...(save ? [button(save, "dice", localize("conditions.trySave", { save: save.label, name }))] : []),
      ...(end ? [button(end, "xmark", localize("conditions.end", { name }))] : []),
    ],
  };
}

/** The time that a condition has left moves with the clock and with any fight, and Foundry redraws nothing for that. */
export function redrawWithConditions(): void {
  const redrawTimes = (): void => {
    const timed = everyActor(world).filter((actor) => conditionsOn(actor).length > 0);
    for (const actor of timed) foundryActor(actor)?.render();
    if (timed.length > 0 && viewer.screen.combat) void ui.combat.render();
  };
  Hooks.on("updateWorldTime", redrawTimes);
  Hooks.on("updateCombat", redrawTimes);
  Hooks.on("updateActor", redrawConditionIcons);
}
