// What a GM can put on someone with one click.
import * as v from "valibot";
import { peekAtCard } from "../cards/record";
import { schemasOf } from "../choices/parse";
import { conditionRulesOf } from "../conditions/words";
import { isSame, recordsIn } from "../data/json";
import { DURATION_UNITS, WrittenCondition } from "../data/written-condition";
import { giveCondition } from "../shared-actions/condition";
import { writingChoices, writtenFrom } from "../shared-actions/condition-choices";
import { localize } from "../text/localize";
import type { World } from "../world/world";

const RECENT_SHOWN = 6;
const CARDS_SEARCHED = 200;

function sharedPresets(): WrittenCondition[] {
  return [
    {
      name: localize("conditions.presets.held"),
      img: "systems/sorceries/icons/core/manacles.svg",
      cannotAct: true,
      unit: "open",
    },
    {
      name: localize("conditions.presets.stunned"),
      img: "systems/sorceries/icons/core/spiral-bloom.svg",
      cannotAct: true,
      unit: "turns",
      amount: "1",
    },
    { name: localize("conditions.presets.marked"), img: "systems/sorceries/icons/core/targeted.svg", unit: "scene" },
  ];
}

/** What GMs have lately written for this game, and then what is shipped. Each name comes once. */
export function conditionPresets(world: World, gameId: string): WrittenCondition[] {
  const choices = v.object({ ...schemasOf(writingChoices), unit: v.picklist(DURATION_UNITS), game: v.literal(gameId) });
  const recent = world
    .all("ChatMessage")
    .slice(-CARDS_SEARCHED)
    .toReversed()
    .flatMap((card) => {
      const [step] = recordsIn(peekAtCard(card).steps);
      const parsed = step?.action === giveCondition.id ? v.safeParse(choices, step.choices) : undefined;
      return parsed?.success ? [writtenFrom(parsed.output)] : [];
    });
  const shipped = [...conditionRulesOf(gameId).presets(), ...sharedPresets()];
  const isFirst = ({ name }: WrittenCondition, place: number, all: WrittenCondition[]): boolean =>
    all.findIndex((each) => each.name === name) === place;
  const own = recent.filter((written) => !shipped.some((each) => isSame(each, written)));
  return [...own.filter(isFirst).slice(0, RECENT_SHOWN), ...shipped].filter(isFirst);
}
