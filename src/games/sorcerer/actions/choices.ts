// What a roller decides. Every roll shares one set of choices, and `rules/moves.ts` says which it asks for.
import * as v from "valibot";
import type { Parsed } from "../../../core/actions/action";
import { lineChoice, targetsChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import { isSame } from "../../../core/json";
import { MAX_DICE } from "../../../dice/formula";
import { MOVES, SITUATIONS } from "../rules/moves";
export const count = v.optional(wholeChoice(0, MAX_DICE), 0);
export const modifier = v.optional(wholeChoice(-MAX_DICE, MAX_DICE), 0);

/** What someone who answers a roll can add, too. */
export const poolChoices = { score: lineChoice, bonus: modifier, price: tickChoice, carry: lineChoice };

export const moveChoices = {
  ...poolChoices,
  targets: targetsChoice,
  /** A number of dice in place of an opponent. At 0, the GM names it on the card. */
  against: count,
  /** Dice from the GM, while the roll waits on a card. */
  boon: modifier,
  item: lineChoice,
  boost: tickChoice,
  perceiving: tickChoice,
  damage: lineChoice,
  locks: tickChoice,
  drugs: count,
  sacrifice: count,
  victim: count,
  retries: count,
  trueName: count,
  helpers: targetsChoice,
  freely: count,
  wanted: count,
  /** The action that a Will roll is for. */
  next: v.optional(v.picklist(["", "use", "throw", ...Object.keys(MOVES)]), ""),
  situation: v.optional(v.picklist(SITUATIONS), "none"),
  trade: count,
  worsen: tickChoice,
  token: lineChoice,
  into: lineChoice,
  term: lineChoice,
  task: lineChoice,
  grace: tickChoice,
};

export const Choices = v.object(moveChoices);
export type Choices = Parsed<typeof moveChoices>;
export const USUAL = v.parse(Choices, {});

export const DECLARED = [
  "roll",
  "attack",
  "use",
  "defend",
  "instruct",
  "draw",
  "aim",
  "punish",
  "banish",
  "contain",
] as const;
export const planChoices = { ...moveChoices, move: v.optional(v.picklist(DECLARED), "roll"), intent: lineChoice };

const DEFAULTS: Record<string, unknown> = USUAL;

/** Only a roll's choices that differ from the usual, to keep cards small. */
export function unusual(choices: Choices): Record<string, string | number | boolean | string[]> {
  const differs = ([key, value]: [string, unknown]): boolean => key in DEFAULTS && !isSame(value, DEFAULTS[key]);
  return Object.fromEntries(Object.entries(choices).filter(differs));
}
