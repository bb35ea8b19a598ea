import * as v from "valibot";
import type { Data } from "../../../../engine";
import { renderTemplate } from "../../../../foundry";
import { shuffled, stepperLabels, type WizardStep } from "../../../../ui";
import { attributeName } from "../../characters";
import { knowledgeOptions } from "../../growth/knowledge";
import { reasonLabel } from "../../growth/points";
import { allowance, HIGHEST_SCORE, pointsIn, startingScore } from "../../growth/rules";
import { type Attribute, ATTRIBUTES } from "../../rolling/attributes";
import { warnIf } from "../../strings";
import { DraftScores, selectField, spreadHtml, textAt, textField, toggleField } from "./draft";

interface Budget {
  points: Attribute[];
  left: number;
  score(attribute: Attribute): number;
  mayRaise(attribute: Attribute): boolean;
}

/** The points that still fit, since a Sidekick's Knowledge or magic may have changed. */
function budgetOf(draft: Data, isSidekick: boolean): Budget {
  const chosen = v.parse(DraftScores, draft);
  const hasMagic = chosen.magic || !isSidekick;
  const allowed = allowance(isSidekick ? chosen.knowledge : undefined);
  const points = chosen.points.filter((each) => hasMagic || each !== "iq").slice(0, allowed.points);
  const left = allowed.points - points.length;
  const score = (attribute: Attribute): number => startingScore(attribute, points, hasMagic);
  const mayRaise = (attribute: Attribute): boolean =>
    left > 0 &&
    (hasMagic || attribute !== "iq") &&
    pointsIn(points, attribute) < allowed.stack &&
    score(attribute) < HIGHEST_SCORE;
  return { points, left, score, mayRaise };
}

/** Spends whatever is left at random. */
export function spendRest(draft: Data, isSidekick: boolean): Attribute[] {
  const now = budgetOf(draft, isSidekick);
  const next = shuffled(ATTRIBUTES).find((attribute) => now.mayRaise(attribute));
  return next ? spendRest({ ...draft, points: [...now.points, next] }, isSidekick) : now.points;
}

export function spendAttributePoints(isSidekick: boolean): WizardStep<Data> {
  return {
    id: "scores",
    fills: ["points"],
    async page(draft) {
      const now = budgetOf(draft, isSidekick);
      const scores = ATTRIBUTES.map((id) => {
        const label = attributeName(id);
        return {
          id,
          label,
          ...stepperLabels(label),
          value: now.score(id),
          raised: now.points.includes(id),
          mayRaise: now.mayRaise(id),
        };
      });
      const reasons = ATTRIBUTES.filter((id) => now.points.includes(id)).map((id) =>
        textField(id, { label: reasonLabel(id) }),
      );
      const sidekicksOwn = [
        selectField("knowledge", knowledgeOptions(), { half: true }),
        toggleField("magic", { half: true }),
      ];
      return {
        html: (await spreadHtml(draft)) + (await renderTemplate("awakening/scores", { scores, left: now.left })),
        fields: isSidekick ? [...sidekicksOwn, ...reasons] : reasons,
        complete: now.left === 0,
        warnings: warnIf(
          now.points.some((id) => !textAt(draft, id)),
          "blankReason",
        ),
      };
    },
    async press(draft, { dataset: { attribute, by } }) {
      const { points } = budgetOf(draft, isSidekick);
      if (by === "1") return { points: [...points, attribute] };
      const spent = points.findIndex((each) => each === attribute);
      return { points: points.toSpliced(spent, 1) };
    },
    randomise: async (draft) => ({ points: spendRest({ ...draft, points: [] }, isSidekick) }),
  };
}
