import * as v from "valibot";
import {
  type ActionRequest,
  automaticRequest,
  type Change,
  type Condition,
  endConditionsEverywhere,
  isGeneral,
  isRecord,
  type Ref,
  startCondition,
  type World,
} from "../../../engine";
import { allCharacters, type Character } from "../characters";
import { localize } from "../strings";
import { isKeptUpBy, isSecret, RUNNING, runningOn, spellName } from "./running";
import { castingsOf, castsInSecret, concentrationOf } from "./slow-casting";

// Ending what may lie on other characters too, and telling those who would otherwise never hear of it.
export interface Ending {
  changes: Change[];
  requests: ActionRequest[];
}

/** Someone to tell, and the plain names of what has ended for them. */
export const Notice = v.object({ actor: v.string(), names: v.array(v.string()) });
export type Notice = v.InferOutput<typeof Notice>;

type IsEnded = (condition: Condition<unknown>) => boolean;

/** The players' characters, apart from the `cause`, who are about to lose something that is secret. */
export function noticesOf(world: World, cause: Ref, isEnded: IsEnded): Notice[] {
  const others = allCharacters(world).filter(({ uuid, hasPlayerOwner }) => hasPlayerOwner && uuid !== cause.uuid);
  return others.flatMap((actor) => {
    const spells = runningOn(actor).filter((spell) => isEnded(spell) && isSecret(world, spell));
    const castings = castingsOf(actor).filter((casting) => isEnded(casting) && castsInSecret(world, actor, casting));
    const names = [...spells.map((spell) => spellName(world, spell)), ...castings.map(() => localize("sharedCasting"))];
    return names.length > 0 ? { actor: actor.uuid, names } : [];
  });
}

export function noticeRequest({ actor, names }: Notice): ActionRequest {
  return automaticRequest("openquest.notice", { uuid: actor }, { names }, { secret: true });
}

/** It shows on their sheet at once, and gets a card of its own when a turn or any time passes. */
function leaveWord(world: World, { actor, names }: Notice): Change[] {
  return names.flatMap((name) =>
    startCondition(world, { uuid: actor }, RUNNING, { name, secret: true, terms: { kind: "ended", against: [] } }),
  );
}

/** Only a secret card tells them in a row. On any other, that row would point to whose spell it was. */
export function endEverywhere(world: World, cause: Ref, isEnded: IsEnded, { onSecretCard = false } = {}): Ending {
  const [changes, notices] = [endConditionsEverywhere(world, isEnded), noticesOf(world, cause, isEnded)];
  if (onSecretCard) return { changes, requests: notices.map(noticeRequest) };
  return { changes: [...changes, ...notices.flatMap((notice) => leaveWord(world, notice))], requests: [] };
}

/** Ends their casting for all who share it, and their chant with the Pain that it keeps up. */
export function interrupt(world: World, actor: Character, ids: readonly string[] = concentrationOf(actor)): Change[] {
  return ids.length > 0 ? endEverywhere(world, actor, hasIdIn(ids)).changes : [];
}

/** Whether it is one of these, or lasts as long as one. */
export function hasIdIn(ids: readonly string[]): IsEnded {
  return (condition) => ids.includes(condition.id) || ids.includes(spellOf(condition) ?? "");
}

/** The id of the spell that a general condition lasts as long as. */
function spellOf({ terms }: Condition<unknown>): string | undefined {
  return isRecord(terms) && typeof terms.partOf === "string" ? terms.partOf : undefined;
}

/** Whether it is their casting, or a spell of theirs that is at work on anyone. A condition with a time of its own is neither. */
export function isMagicOf(caster: Character): IsEnded {
  const [held, swoons] = [concentrationOf(caster), runningOn(caster, "swoon").map(({ id }) => id)];
  return (condition) => {
    const { id, source } = condition;
    if (isGeneral(condition) && !spellOf(condition)) return false;
    return held.includes(id) || (source === caster.uuid && !swoons.includes(id));
  };
}

/** Ends all that takes a waking mind: their casting, their chant and their Project. */
export function letGo(world: World, actor: Character): Change[] {
  const keptUp = runningOn(actor).filter(isKeptUpBy(actor));
  return interrupt(world, actor, [...concentrationOf(actor), ...keptUp.map(({ id }) => id)]);
}
