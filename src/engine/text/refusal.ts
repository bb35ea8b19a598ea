import { localize, type TextValues } from "./localize";
import { phraseOf } from "./phrases";

/** A "no" that is meant for the user, thrown before anything is spent. */
export class Refusal extends Error {
  /** How it was worded, if the applier made it. */
  readonly phrase = phraseOf(this.message);
}

export function refuse(key: string, values?: TextValues): never {
  throw new Refusal(localize(key, values));
}

/** A `check` that refuses for the reason that a request would lapse with, where going ahead would do nothing. */
export function refusing<Situation>(why: (situation: Situation) => string | undefined): (situation: Situation) => void {
  return (situation) => {
    const reason = why(situation);
    if (reason !== undefined) throw new Refusal(reason);
  };
}
