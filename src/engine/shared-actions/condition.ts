import * as v from "valibot";
import { nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { targetsChoice } from "../choices/actors";
import { findTargets } from "../choices/candidates";
import { dataChoice, wholeSchema } from "../choices/values";
import { USUAL_CONDITION_ICON } from "../conditions/general";
import { conditionRequests } from "../conditions/pending";
import { hasScore, storedPathFor } from "../conditions/scores";
import { conditionRulesOf, durationText, findSave, termsLines } from "../conditions/words";
import { withoutBlanks } from "../data/json";
import { COUNTED_UNITS, WrittenCondition } from "../data/written-condition";
import { rulesOfType } from "../games/registry";
import { refuse } from "../text/refusal";
import type { ActorDoc } from "../world/documents";
import { isConcealed } from "../world/tokens";
import { unitChoice, writingChoices, writtenFrom } from "./condition-choices";
import { gameChoice } from "./game-choice";

const GM_UNITS = [...COUNTED_UNITS, "scene", "rest", "open"] as const;

/** A GM puts a condition on anyone. */
export const giveCondition = defineDicelessAction({
  id: "core.condition",
  gmOnly: true,
  wide: true,
  actor: nobody,
  choices: {
    ...writingChoices,
    unit: unitChoice(() => GM_UNITS),
    /** A macro's way to give `unit` and `amount` together. With 0, or with neither, it lasts until it is ended. */
    rounds: dataChoice(v.optional(v.union([wholeSchema(0), v.string()]))),
    targets: targetsChoice({
      fromTokens: true,
      among: ({ choices }, everyone) => everyone.filter(({ type }) => rulesOfType(type)?.id === choices.game),
    }),
    game: gameChoice(),
  },
  gameFor: ({ game }) => game,
  suggest({ choices: { rounds, amount } }) {
    const isGiven = typeof rounds === "string" || (typeof rounds === "number" && rounds > 0);
    if (isGiven) return { unit: "rounds", amount: String(rounds) } as const;
    return { unit: amount === undefined ? "open" : "rounds" } as const;
  },
  form: () => ["name", "note", "img", "changes", "cannotAct", "unit", "amount", "save", "endsOnHarm", "targets"],
  plan({ world, choices }) {
    const written = writtenFrom(choices);
    const targets = findTargets(world, choices.targets);
    if (targets.length === 0) refuse("refusals.noTargets");
    return {
      concealed: targets.every((target) => isConcealed(world, target)),
      requests: targets.flatMap((target) => {
        const game = rulesOfType(target.type)?.id ?? refuse("conditions.notOurs", { name: target.name });
        const changes = written.changes?.map(({ path, by }) => ({ path: storedPathFor(target, path), by }));
        const own = withoutBlanks({ ...written, changes });
        checkFits(target, own);
        return conditionRequests(target, [{ ...own, trigger: "targets", game }]);
      }),
      preview: {
        heading: { text: written.name, img: choices.img },
        tags: [durationText(choices.game, written.unit, written.amount)],
        notes: termsLines(choices.game, written),
      },
    };
  },
  cardContent: ({ choices }) => ({ title: choices.name, img: choices.img || USUAL_CONDITION_ICON }),
});

/** A score that the game lists may be one that only some of its characters have. */
function checkFits(target: ActorDoc, { changes = [], save }: WrittenCondition): void {
  const listed = conditionRulesOf(target.type).scores();
  const stray = changes.find(({ path }) => !hasScore(target, path) && !listed.some((score) => score.path === path));
  if (stray) refuse("conditions.noSuchScore", { name: target.name, path: stray.path });
  if (save && !findSave(target.type, save)) refuse("conditions.noSuchSave", { name: target.name, save });
}
