import type { Offer } from "../chat/story";
import { type Change, setStatus } from "../ledger/change";
import type { AnyActor } from "../roster";
import { DEAD } from "../statuses";
import { t } from "../text";
import { type AnyAction, certain, defineAction } from "./action";

interface Aftermath<Character> {
  /** What else ends with them. */
  changes?: (actor: Character) => Change[];
  offers?: (actor: Actor.Implementation) => Offer[];
}

/** A game's `die` action. A fatal blow only asks for it, so that nobody dies until a GM agrees. */
export function deathIn<Character extends Actor.Implementation>(
  gameId: string,
  subject: (actor: AnyActor) => Character,
  { changes, offers }: Aftermath<Character> = {},
): AnyAction {
  return defineAction({
    id: `${gameId}.die`,
    gmOnly: true,
    choices: {},
    facts: {},
    subject,
    prepare: (actor) => certain({}, { changes: [setStatus(actor, DEAD, true), ...(changes?.(actor) ?? [])] }),
    tell: ({ actor }) => ({
      title: t(`${gameId}.actions.die.name`),
      result: { text: t(`${gameId}.actions.die.result`), tone: "bad" },
      offers: actor ? offers?.(actor) : undefined,
    }),
  });
}
