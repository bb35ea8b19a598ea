import { chosenMode } from "../compat";
import { findActor, owns } from "../lookup";
import { actionNamed } from "../game";
import type { CardRecord, Mode, Step } from "./record";

export interface Audience {
  /** User ids. Nobody listed means everybody. */
  whisper: string[];
  blind: boolean;
}

/** The mode for a new card from this user. Nothing is hidden from a GM, so their blind roll is a private one. */
export function currentMode(): Mode {
  const mode = chosenMode();
  return mode === "blind" && game.user.isGM ? "gm" : mode;
}

export function audienceFor(mode: Mode, userId: string, secret = false): Audience {
  if (mode === "public" && !secret) return { whisper: [], blind: false };
  const gms = mode === "self" ? [] : game.users.filter((user) => user.isGM).map((user) => user.id);
  return { whisper: [...new Set([userId, ...gms])], blind: mode === "blind" };
}

export function audienceOf(record: CardRecord): Audience {
  // A request that the user can't answer would wait for ever on a card that only they can see.
  const user = game.users.get(record.user);
  const needsGm = (step: Step): boolean => !user || !mayAnswer(user, step);
  const mode = record.mode === "self" && record.steps.slice(1).some(needsGm) ? "gm" : record.mode;
  const audience = audienceFor(mode, record.user, record.secret);
  if (!record.secret) return audience;
  const isDrawnIn = (each: User.Implementation): boolean => record.steps.some((step) => isAbout(each, step));
  return {
    ...audience,
    whisper: [...new Set([...audience.whisper, ...game.users.filter(isDrawnIn).map(({ id }) => id)])],
  };
}

export function isPrivate({ mode, secret }: CardRecord): boolean {
  return secret || mode !== "public";
}

/** Whether a step is about one of this player's characters. */
export function isAbout(user: User.Implementation, step: Step): boolean {
  const actor = findActor(step.actor);
  return actor !== null && step.state !== "void" && !user.isGM && owns(user, actor);
}

export function maySee(user: User.Implementation, step: Step): boolean {
  return !step.secret || user.isGM || isAbout(user, step);
}

/** Whether this user sees only their own rows of a secret card. */
export function isVeiled(user: User.Implementation, record: CardRecord): boolean {
  return record.secret && !mayUndo(user, record) && !isAbout(user, record.steps[0]);
}

export function mayAnswer(user: User.Implementation, step: Step): boolean {
  const actor = findActor(step.actor);
  return user.isGM || (actor !== null && owns(user, actor) && !actionNamed(step.action).gmOnly);
}

export function mayUndo(user: User.Implementation, record: CardRecord): boolean {
  return user.isGM || user.id === record.user;
}

export function mayReveal(user: User.Implementation, record: CardRecord): boolean {
  return isPrivate(record) && (record.mode === "blind" ? user.isGM : mayUndo(user, record));
}
