import { isItem } from "../../../core/items";
import { boundFields, type Field, type Option } from "../../../core/sheets/fields";
import { rowsView } from "../../../core/sheets/rows";
import { templatePath } from "../../../core/templates";
import { percent } from "../../../core/text";
import { type Character, ratingOf } from "../characters";
import { WORKING_STATES } from "../data/working";
import { sumRows } from "../pools";
import { BOTCH, resultOf } from "../roll";
import { MEANS } from "../rules/difficulty";
import { freeBlessing } from "../rules/scores";
import {
  abilityRolls,
  canStart,
  type Checklist,
  gateDue,
  GROUPS,
  isReached,
  LADDERS,
  OTHERS,
  OUTCOMES,
} from "../rules/workings";
import { termsForm } from "../terms";
import {
  choiceField,
  optionsOf,
  pickField,
  say,
  selectField,
  textField,
  toggleField,
  warnIf,
  wholeField,
} from "../words";
import {
  rollsLeft,
  strengthOf,
  timeOf,
  trackOf,
  type Working,
  workingCurve,
  workingForecast,
  workingPool,
} from "../workings";
import { gaugeView } from "./gauge";
import { AncientItemSheet } from "./item-sheet";

/** What is shown of a Working wherever it is listed, and the action that comes next for it. */
export function workingSummary(actor: Character | undefined, working: Working): { tags: string[]; verbs: string[] } {
  const { state, outcome, used } = working.system;
  const track = trackOf(working);
  const canRoll = actor && rollsLeft(actor, working) > 0;
  const isGraded = outcome === "convert" || outcome === "create";
  const open = isReached(track)
    ? ["complete", ...(canRoll && isGraded ? ["work"] : [])]
    : [canRoll || !used ? "work" : "restart"];
  const verbs = { open, wasted: ["restart"], done: [], undone: [] }[state];
  return {
    tags: [
      outcome === "craft"
        ? say("outcomes.craft")
        : say(`circles.${state === "done" ? strengthOf(working) : track.circle}`),
      state === "open" ? say("progressOf", { ...track }) : say(`states.${state}`),
      ...(state === "open" && gateDue(track) ? [say(`gates.${gateDue(track)}`)] : []),
    ],
    verbs: actor ? verbs : [],
  };
}

/** The checklist and the Means. Each line that isn't ticked says what it would add to the chance of finishing. */
function checklistFields(actor: Character | undefined, working: Working): Field[] {
  const { checklist, means, state } = working.system;
  const worker = state === "open" ? actor : undefined;
  const curve = worker ? workingCurve(worker, working) : [];
  const left = worker ? rollsLeft(worker, working) : 0;
  const gain = (chance = 0): string | undefined => {
    const more = chance - (curve[left] ?? 0);
    return more >= 0.0001 ? say("gain", { gain: percent(more) }) : undefined;
  };
  const line = (key: string, value: string | number, rolls: number, change: Partial<Checklist>): Option => ({
    value,
    label: rolls ? say("line", { text: say(`checklist.${key}`), rolls }) : say(`checklist.${key}`),
    hint: worker && gain(curve[rollsLeft(worker, working, { ...checklist, ...change })]),
  });
  const ladders = GROUPS.map((group) => {
    const options = LADDERS[group].map((rolls) => line(`${group}${rolls}`, rolls, rolls, { [group]: rolls }));
    const free = group === "blessing" && actor ? freeBlessing(actor.system) : 0;
    const words = { label: say(`checklist.${group}`), hint: free ? say("freeBlessing", { free }) : undefined };
    return { ...choiceField(`system.checklist.${group}`, options, { stacked: true }), ...words, half: true };
  });
  const others = Object.entries(OTHERS).map(([key, rolls]) =>
    line(key, key, rolls, { others: [...checklist.others, key] }),
  );
  const fromAbility = actor && say("abilityRolls", { rolls: abilityRolls(ratingOf(actor, working.system.ability)) });
  const meansOptions = optionsOf("means", MEANS).map((option) => ({
    ...option,
    hint: worker && gain(workingCurve(worker, working, [...means, String(option.value)])[left]),
  }));
  return [
    ...ladders,
    { ...pickField("system.checklist.others", others), hint: fromAbility, half: true },
    wholeField("system.checklist.extra", { min: -99, max: 99 }),
    ...termsForm(actor, "system.", meansOptions),
  ];
}

function planFields({ system }: Working): Field[] {
  const craft = [wholeField("system.rating", { min: 1 }), toggleField("system.repair")];
  const magic = [selectField("system.circle", optionsOf("circles", [1, 2, 3])), wholeField("system.aspect")];
  return [
    selectField("system.outcome", optionsOf("outcomes", OUTCOMES)),
    selectField("system.state", optionsOf("states", WORKING_STATES)),
    toggleField("system.exposed", { half: false }),
    ...(system.outcome === "craft" ? craft : magic),
    wholeField("system.goal", { min: 1 }),
    wholeField("system.difficulty"),
    textField("system.time"),
    ...["progress", "used"].map((key) => wholeField(`system.${key}`)),
    ...["opened", "stocked", "weakened"].map((key) => wholeField(`system.${key}`, { max: key === "opened" ? 2 : 3 })),
  ];
}

export class AncientWorkingSheet extends AncientItemSheet {
  static override PARTS = { sheet: { template: templatePath("ancient/working") } };
  static override DEFAULT_OPTIONS = { position: { width: 920, height: 700 } };

  protected override async view(): Promise<object> {
    const working: unknown = this.document;
    if (!isItem(working, "ancientWorking")) return {};
    const { owner } = this;
    const { state, checklist, log, outcome } = working.system;
    const track = trackOf(working);
    const summary = workingSummary(owner, working);
    const forecast = owner &&
      state === "open" && {
        ...(canStart(checklist) ? workingForecast(owner, working) : { warnings: warnIf(true, "cannotStart") }),
        rows: sumRows(workingPool(owner, working, gateDue(track))),
      };
    return {
      ...summary,
      ...(forecast && gaugeView(forecast)),
      isOwned: Boolean(owner),
      tags: [...summary.tags, timeOf(working)],
      fill: Math.min(1, track.progress / track.goal),
      gates: [15, 30]
        .slice(0, track.circle - 1)
        .map((at, index) => ({ at: Math.min(1, at / track.goal), isOpen: index < track.opened })),
      checklist: { id: this.id, fields: boundFields(working, checklistFields(owner, working)) },
      fields: boundFields(working, planFields(working)),
      isCraft: outcome === "craft",
      table: rowsView(working, "rows"),
      headings: ["level", "difficulty", "goal", "time"],
      log: log.toReversed().map(({ roll, gate, net, kept, botch }) => ({
        label: gate ? say(`gates.${gate}`) : say("rollNumber", { roll }),
        text: kept < net ? say("logCapped", { net, kept }) : resultOf(botch ? BOTCH : net).text,
      })),
    };
  }
}
