import * as v from "valibot";
import {
  type Action,
  type AnyAction,
  certain,
  defineAction,
  type Outcome,
  type Parsed,
} from "../../../core/actions/action";
import type { Forecast } from "../../../core/actions/forecast";
import type { Story } from "../../../core/chat/story";
import type { TextValues } from "../../../core/text";
import { maySay, say } from "../words";

const facts = { lines: v.array(v.string()) };

export interface Deed extends Omit<Outcome, "facts"> {
  /** The card's lines are `sorcerer.actions.<verb>.<key>`, by default just `result`. */
  says?: string[];
  values?: TextValues;
  forecast?: Forecast;
  secret?: boolean;
}

type Parts<Subject, Choices extends v.ObjectEntries> = Omit<
  Action<Subject, Choices, typeof facts, "done">,
  "id" | "facts" | "prepare" | "tell"
>;

/** An action with no dice. Its dialog shows the lines that its card will have. */
export function deed<Subject, Choices extends v.ObjectEntries>(
  verb: string,
  parts: Parts<Subject, Choices>,
  plan: (subject: Subject, choices: Parsed<Choices>) => Deed,
): AnyAction {
  return defineAction<Subject, Choices, typeof facts, "done">({
    ...parts,
    id: `sorcerer.${verb}`,
    facts,
    prepare(subject, choices) {
      const { says = ["result"], values, forecast, secret, ...outcome } = plan(subject, choices);
      const lines = says.flatMap((key) => maySay(`actions.${verb}.${key}`, values));
      return { ...certain({ lines }, outcome, { notes: lines, ...forecast }), secret };
    },
    tell: (step): Story => ({ title: say(`actions.${verb}.name`), lines: step.facts.lines }),
  });
}
