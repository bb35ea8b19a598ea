// Who sees a card, and what each of them may do with it.
import type { Offer } from "../content/card-content";
import { actionWithId, findAction } from "../games/registry";
import { canSee, ownersOf } from "../visibility/visibility";
import type { UserDoc } from "../world/documents";
import { findActor, findUser, isStash, owns } from "../world/lookup";
import type { Audience, Viewer, World } from "../world/world";
import type { CardRecord, Mode, Step } from "./record";

export function audienceFor(world: World, mode: Mode, userId: string, secret = false): Audience {
  if (mode === "public" && !secret) return { whisper: [], blind: false };
  const gms = mode === "self" ? [] : world.all("User").flatMap(({ id, isGM }) => (isGM ? id : []));
  return { whisper: [...new Set([userId, ...gms])], blind: mode === "blind" };
}

export function audienceOf(world: World, record: CardRecord): Audience {
  // A request that the user can't answer would wait for ever on a card that only they can see.
  const user = findUser(world, record.user);
  const needsGm = (step: Step): boolean => !user || !mayAnswer(world, user, step);
  const mode = record.mode === "self" && record.steps.slice(1).some(needsGm) ? "gm" : record.mode;
  const audience = audienceFor(world, mode, record.user, record.secret);
  if (!isVeiled(world, record)) return audience;

  const drawnIn = world.all("User").filter((each) => record.steps.some((step) => isAbout(world, each, step)));
  return { ...audience, whisper: [...new Set([...audience.whisper, ...drawnIn.map(({ id }) => id)])] };
}

/** Whether a step needs a player's consent, so that a private card has to reach them. */
export function asksPlayer(world: World, { action, actor }: Step): boolean {
  return findAction(action)?.asksConsent === true && findActor(world, actor)?.hasPlayerOwner === true;
}

/** Whether it reaches whoever has a row on it, without saying who acted. A blind card may, and yet be no secret. */
export function isVeiled(world: World, { secret, mode, steps }: CardRecord): boolean {
  return secret || (mode === "blind" && steps.slice(1).some((step) => asksPlayer(world, step)));
}

export function isPrivate({ mode, secret }: CardRecord): boolean {
  return secret || mode !== "public";
}

/** Whether a step is about one of this player's characters. */
export function isAbout(world: World, user: UserDoc, step: Step): boolean {
  const actor = findActor(world, step.actor);
  // Everyone owns the stash, and what someone takes from it may be a secret.
  return actor !== null && !isStash(actor) && step.state !== "void" && !user.isGM && owns(user, actor);
}

export function canSeeStep(viewer: Pick<Viewer, "world" | "user">, step: Step): boolean {
  return canSee(viewer, step.secret ? ownersOf({ uuid: step.actor ?? "" }) : "everyone");
}

/** Whether this user sees only their own rows of a secret or blind card. */
export function seesOnlyOwnRows({ world, user }: Pick<Viewer, "world" | "user">, record: CardRecord): boolean {
  return (record.secret || record.mode === "blind") && !mayUndo(user, record) && !isAbout(world, user, record.steps[0]);
}

export function mayAnswer(world: World, user: UserDoc, step: Step): boolean {
  const actor = findActor(world, step.actor);
  return user.isGM || (actor !== null && owns(user, actor) && !actionWithId(step.action).gmOnly);
}

export function mayUndo(user: UserDoc, record: CardRecord): boolean {
  return user.isGM || user.id === record.user;
}

export function mayReveal(user: UserDoc, record: CardRecord): boolean {
  return isPrivate(record) && (record.mode === "blind" ? user.isGM : mayUndo(user, record));
}

export function mayTakeUp({ world, user }: Viewer, offer: Offer): boolean {
  const { action, actor = offer.takenBy } = offer;
  if (actionWithId(action).gmOnly && !user.isGM) return false;
  return typeof actor !== "string" || (findActor(world, actor)?.testUserPermission(user, "OWNER") ?? false);
}
