import { localize, type TextValues } from "./localize";

/** A "no" that is meant for the user, thrown before anything is spent. */
export class Refusal extends Error {}

export function refuse(key: string, values?: TextValues): never {
  throw new Refusal(localize(key, values));
}
