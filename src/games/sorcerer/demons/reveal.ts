import {
  type Change,
  type Choosing,
  combatantsOf,
  defineDicelessAction,
  isConcealed,
  numberAt,
  OWNERSHIP,
  set,
  toggleChoice,
  tokensOf,
  type World,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asDemon, type Demon, isPresent, nameOf } from "../characters";
import { localize, refuse, warnIf } from "../strings";
import { isBound } from "./bonds";
import { passesForHuman } from "./passing";

const RIGHTS = "ownership.default";

/** Whether every player can pick it for a ritual, though it has no token. */
export function isRevealed(demon: Demon): boolean {
  return numberAt(demon, RIGHTS) >= OWNERSHIP.LIMITED;
}

function couldWaitBeyond(world: World, demon: Demon): boolean {
  // One that the players have met is only being unmasked.
  const isPlaced = tokensOf(world, demon).length + combatantsOf(world, demon).length > 0;
  if (isPlaced && !isConcealed(world, demon) && passesForHuman(world, demon)) return false;
  return isPresent(demon) && !isBound(world, demon) && demon.system.origin !== "immanent";
}

const isWaiting = ({ world, actor }: Choosing<Demon>): boolean => couldWaitBeyond(world, actor);

/** Gives every player Limited rights to a demon of the GM's, which puts it in their rituals' lists. */
export const reveal = defineDicelessAction({
  id: "sorcerer.reveal",
  gmOnly: true,
  passive: true,
  actor: asDemon,
  choices: { beyond: toggleChoice({ default: true, half: false, when: isWaiting }) },
  facts: announcementFacts,
  plan({ world, actor, choices }) {
    if (actor.system.presence === "gone") refuse("gone", { name: nameOf(world, actor) });
    if (isRevealed(actor)) refuse("revealed");
    // Undoing a `set` would write null where no default was stored, which is no level of rights.
    const rights: Change = { kind: "adjust", doc: actor.uuid, path: RIGHTS, by: OWNERSHIP.LIMITED };
    const waits = choices.beyond && couldWaitBeyond(world, actor);
    return {
      ...announce(localize("actions.reveal.result")),
      changes: [rights, ...(waits ? [set(actor, "system.presence", "beyond")] : [])],
      warnings: warnIf(nameOf(world, actor) !== actor.name, "disguised"),
      secret: true,
    };
  },
  cardContent: announcementContent("reveal"),
});
