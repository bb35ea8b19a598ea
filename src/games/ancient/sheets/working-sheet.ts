import { type Carrier, type Field, isItem, type Preview, type Row } from "../../../engine";
import { templatePath, world } from "../../../foundry";
import { boundFields, type FieldView, rowsView } from "../../../ui";
import type { Character } from "../characters";
import { GEAR_CARRIES } from "../conditions/rules";
import { poolRows } from "../pools/pool";
import { BOTCH, scoreResult } from "../pools/throwing";
import { localize, optionsOf } from "../strings";
import { canStart, gateDue, GATES, OUTCOMES, WORKING_CIRCLES, WORKING_STATES } from "../workings/rules";
import { reagentWarnings } from "../workings/supplies";
import {
  craftingRow,
  tierWarnings,
  timeOf,
  trackOf,
  type Working,
  workingPool,
  workingPreview,
  workingVerbs,
} from "../workings/workings";
import { checklistFields } from "./checklist";
import { selectField, textField, toggleField, wholeField } from "./fields";
import { type GaugeView, gaugeView } from "./gauge";
import { AncientItemSheetBase, type TableView } from "./item-sheet";
import { workingTags } from "./working-views";

interface WorkingView extends Partial<GaugeView>, TableView {
  isOwned: boolean;
  tags: string[];
  verbs: string[];
  /** How much of the progress bar is full, and where on it each gate stands, from 0 to 1. */
  fill: number;
  gates: { at: number; isOpen: boolean }[];
  checklist: { id: string; fields: FieldView[] };
  fields: FieldView[];
  isCraft: boolean;
  log: Row[];
}

export class AncientWorkingSheet extends AncientItemSheetBase {
  static override PARTS = { sheet: { template: templatePath("ancient/working") } };
  static override DEFAULT_OPTIONS = { position: { width: 920, height: 700 } };

  /** What a crafting project carries is for its wonder. */
  protected override get carrier(): Carrier | undefined {
    const usual = super.carrier;
    const working: unknown = this.document;
    const isCraft = isItem(working, "ancientWorking") && working.system.outcome === "craft";
    return usual && isCraft ? { ...usual, ...GEAR_CARRIES, hasDuration: false } : usual;
  }

  protected override async view(): Promise<WorkingView> {
    const working: unknown = this.document;
    if (!isItem(working, "ancientWorking")) throw new Error("This sheet is only for Workings.");
    const { owner } = this;
    const { progress, goal, circle, opened } = trackOf(working);
    const gauge = owner && working.system.state === "open" ? gaugeView(outlookOf(owner, working)) : undefined;
    return {
      ...gauge,
      isOwned: owner !== undefined,
      tags: [...workingTags(working), localize("sheet.takes", { time: timeOf(working) })],
      verbs: owner ? workingVerbs(owner, working) : [],
      fill: Math.min(1, progress / goal),
      gates: GATES.slice(0, circle - 1).map((at, index) => ({ at: Math.min(1, at / goal), isOpen: index < opened })),
      checklist: { id: this.id, fields: checklistFields(owner, working) },
      fields: boundFields(working, planFields(working), "system."),
      isCraft: working.system.outcome === "craft",
      table: rowsView(working, "rows"),
      headings: ["level", "difficulty", "goal", "time"],
      log: logRows(working),
    };
  }
}

/** The chance of finishing, and the pool of the next roll. */
function outlookOf(actor: Character, working: Working): Preview {
  const rows = poolRows(workingPool(world, actor, working, gateDue(trackOf(working))));
  if (!canStart(working.system.checklist)) return { rows, warnings: [localize("warnings.cannotStart")] };
  return {
    ...workingPreview(world, actor, working),
    rows,
    warnings: [...tierWarnings(actor, working), ...reagentWarnings(actor, working)],
  };
}

function planFields(working: Working): Field[] {
  const { system } = working;
  const craft = [wholeField("rating", { min: 1 }), toggleField("repair"), toggleField("manse")];
  const magic = [selectField("circle", optionsOf("circles", WORKING_CIRCLES)), wholeField("aspect")];
  return [
    selectField("outcome", optionsOf("outcomes", OUTCOMES)),
    selectField("state", optionsOf("states", WORKING_STATES)),
    toggleField("exposed", { half: false }),
    ...(system.outcome === "craft" ? craft : magic),
    ...(craftingRow(working) ? [] : [wholeField("goal", { min: 1 }), wholeField("difficulty")]),
    textField("time"),
    wholeField("progress"),
    wholeField("used"),
    ...(system.outcome === "craft" ? [] : [wholeField("opened", { max: GATES.length })]),
    wholeField("stocked", { max: WORKING_CIRCLES.length }),
    wholeField("mundane"),
    wholeField("weakened", { max: WORKING_CIRCLES.length }),
  ];
}

function logRows({ system }: Working): Row[] {
  return system.log.toReversed().map(({ roll, gate, net, kept, botch }) => ({
    label: gate > 0 ? localize(`gates.${gate}`) : localize("rollNumber", { roll }),
    text: kept < net ? localize("logCapped", { net, kept }) : scoreResult(botch ? BOTCH : net).text,
  }));
}
