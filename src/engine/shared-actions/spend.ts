import * as v from "valibot";
import { anyone } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import { referenceChoice, textChoice } from "../choices/values";
import { hasScore } from "../conditions/scores";
import { rulesOfType } from "../games/registry";
import { logGrowth } from "../growth/log";
import type { Advance } from "../growth/rules";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { only } from "../visibility/restricted";
import { thoseWhoKnow } from "../visibility/visibility";
import type { ActorDoc } from "../world/documents";
import type { World } from "../world/world";
import { gameChoice } from "./game-choice";

type Spending = Choosing<ActorDoc, { kind?: string; advance?: string }>;

export function advancesOf(world: World, actor: ActorDoc): Advance[] {
  const growth = rulesOfType(actor.type)?.growth;
  return growth?.advances && hasScore(actor, growth.points) ? growth.advances(world, actor) : [];
}

function chosen({ world, actor, choices }: Spending): Advance | undefined {
  return advancesOf(world, actor).find(({ id }) => id === choices.advance);
}

/** An advance's group goes by the first part of its id, since names differ from one language to the next. */
function kindOf(id = ""): string {
  return id.split(".")[0] ?? "";
}

function ofKind({ world, actor }: Spending, kind: string | undefined): Advance[] {
  return advancesOf(world, actor).filter(({ id }) => !kind || kindOf(id) === kind);
}

function advanceText({ label, rise }: Advance, name: string): string {
  const what = name ? localize("growth.named", { label, name }) : label;
  return rise ? localize("growth.rise", { what, ...rise }) : what;
}

/** A character spends their game's points on one thing. */
export const spend = defineDicelessAction({
  id: "core.spend",
  actor: anyone,
  choices: {
    /** It only narrows the dialog's list. */
    kind: referenceChoice({
      style: "buttons",
      suggest: (spending: Spending) => kindOf(spending.choices.advance ?? ofKind(spending, undefined)[0]?.id),
      options: (spending: Spending) => {
        const labels = new Map(ofKind(spending, undefined).map(({ id, kind }) => [kindOf(id), kind]));
        return labels.size > 1 ? [...labels].map(([value, label]) => ({ value, label })) : [];
      },
    }),
    advance: referenceChoice({
      suggest: (spending: Spending) => ofKind(spending, spending.choices.kind)[0]?.id,
      options: (spending: Spending) =>
        ofKind(spending, spending.choices.kind).map((each) => ({
          value: each.id,
          label: localize("growth.option", { what: advanceText(each, ""), cost: each.cost }),
        })),
    }),
    name: textChoice({
      max: 100,
      label: (spending: Spending) => chosen(spending)?.asksName,
      when: (spending: Spending) => chosen(spending)?.asksName,
    }),
    game: gameChoice(),
  },
  revise: (spending, changed) =>
    changed === "kind" ? { advance: ofKind(spending, spending.choices.kind)[0]?.id } : {},
  facts: { text: v.string() },
  gameFor: ({ game }) => game,
  async plan({ world, actor, choices }) {
    const [rules, advances] = [rulesOfType(actor.type), advancesOf(world, actor)];
    if (!rules?.growth || advances.length === 0) refuse("growth.cannotGrow", { name: actor.name });
    const advance =
      advances.find(({ id }) => id === choices.advance) ?? refuse("growth.noSuchAdvance", { name: actor.name });
    const { cost, asksName, note, warning, secret, builtOn } = advance;
    if (asksName && !choices.name) refuse("refusals.emptyField", { label: asksName });

    const name = asksName ? choices.name : "";
    const [text, path] = [advanceText(advance, name), rules.growth.points];
    return {
      facts: { text },
      cost: { path, amount: cost },
      secret,
      builtOn,
      warnings: [warning],
      changes: [...(await advance.changes(name)), ...(secret ? [] : [logGrowth(world, actor, text)])],
      preview: { heading: { text, img: actor.img }, notes: note ? [note] : [] },
    };
  },
  cardContent: ({ actor, facts }) => ({
    title: localize("growth.grows"),
    result: only(thoseWhoKnow(actor), { text: facts.text, tone: "good" }),
    deed: "learned",
    summary: only(thoseWhoKnow(actor), localize("chronicle.line", { name: actor.name, text: facts.text })),
  }),
});
