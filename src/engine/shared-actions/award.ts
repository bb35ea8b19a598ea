import * as v from "valibot";
import { actionName, nobody } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import type { Change } from "../changes/change";
import { targetsChoice } from "../choices/actors";
import { findTargets, partyFirst, partyOf } from "../choices/candidates";
import { textChoice, wholeChoice } from "../choices/values";
import { hasScore } from "../conditions/scores";
import { changeRow } from "../content/preview";
import type { Data } from "../data/json";
import { rulesOfType, rulesWithId, valueLabel } from "../games/registry";
import { logGrowth } from "../growth/log";
import type { GrowthRules } from "../growth/rules";
import { formatList, signed } from "../text/format";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc } from "../world/documents";
import { isDead } from "../world/statuses";
import { isConcealed, publicName } from "../world/tokens";
import { numberAt } from "../world/values";
import { gameChoice } from "./game-choice";

const game = gameChoice();

/** The defaults are worked out side by side, so the game may not have been settled yet. */
function gameIn(choosing: Choosing<ActorDoc | null>): string {
  return typeof choosing.choices.game === "string" ? choosing.choices.game : (game.suggest?.(choosing) ?? "");
}

function growthIn(choosing: Choosing<ActorDoc | null>): GrowthRules | undefined {
  return rulesWithId(gameIn(choosing))?.growth;
}

function canGrow(gameId: string, actor: ActorDoc): boolean {
  const rules = rulesOfType(actor.type);
  return rules?.id === gameId && rules.growth !== undefined && hasScore(actor, rules.growth.points);
}

function gainText(gameId: string, { amount, reason }: Data & { amount: number; reason: string }): string {
  const label = valueLabel(gameId, rulesWithId(gameId)?.growth?.points ?? "") ?? "";
  return localize(reason ? "growth.gainFor" : "growth.gain", { by: signed(amount), label, reason });
}

/** A GM gives each of the party the same number of their game's points. */
export const award = defineDicelessAction({
  id: "core.award",
  gmOnly: true,
  actor: nobody,
  choices: {
    amount: wholeChoice({
      min: 1,
      label: "fields.each",
      hint: (choosing: Choosing<null>) => growthIn(choosing)?.advice(),
      suggest: (choosing: Choosing<null>) => growthIn(choosing)?.usualAward,
    }),
    reason: textChoice({ max: 200 }),
    targets: targetsChoice({
      label: "fields.to",
      among: (choosing: Choosing<null>, everyone) =>
        partyFirst(everyone.filter((actor) => canGrow(gameIn(choosing), actor))),
      suggest: (choosing: Choosing<null>) =>
        partyOf(choosing).flatMap((actor) => (canGrow(gameIn(choosing), actor) ? actor.uuid : [])),
    }),
    game,
  },
  facts: { names: v.array(v.string()) },
  gameFor: (choices) => choices.game,
  plan({ world, choices }) {
    const { points } =
      rulesWithId(choices.game)?.growth ?? refuse("growth.noPoints", { game: localize(`${choices.game}.name`) });
    const party = findTargets(world, choices.targets);
    if (party.length === 0) refuse("refusals.noTargets");
    const misfit = party.find((actor) => !canGrow(choices.game, actor));
    if (misfit) refuse("growth.cannotGrow", { name: misfit.name });

    const text = gainText(choices.game, choices);
    const gain = ({ uuid }: ActorDoc): Change => ({ kind: "adjust", doc: uuid, path: points, by: choices.amount });
    const shown = party.filter((actor) => !isConcealed(world, actor));
    return {
      facts: { names: shown.map((actor) => publicName(world, actor)) },
      unshared: shown.length === 0,
      warnings: party.filter(isDead).map(({ name }) => localize("things.toTheDead", { name })),
      changes: party.flatMap((actor) => [gain(actor), logGrowth(world, actor, text)]),
      preview: { rows: party.map((actor) => changeRow(actor.name, numberAt(actor, points), choices.amount)) },
    };
  },
  cardContent({ choices, facts }) {
    const [gain, names] = [gainText(choices.game, choices), formatList(facts.names)];
    return {
      title: actionName("core.award"),
      result: { text: gain, tone: "good" },
      lines: names ? [names] : [],
      deed: "won",
      summary: names ? localize("chronicle.line", { name: names, text: gain }) : gain,
    };
  },
});
