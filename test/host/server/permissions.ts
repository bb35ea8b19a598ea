import { ownershipLevel } from "../common/access";
import { isOperatorKey } from "../common/changes";
import { DEFAULT_PERMISSIONS, LEVELS, ROLES } from "../common/constants";
import { guess, type Guess } from "../common/guesses";
import type { DocumentName, Source } from "../common/hierarchy";
import { equals, hasProperty, text, type Data } from "../common/objects";
import type { Action, Manifest } from "../common/protocol";
import type { Generation } from "../common/runtime";

export interface Located {
  name: DocumentName;
  source: Source;
}

export interface Attempt {
  user: Source;
  action: Action;
  /** The document to be created, or the stored one, after its ancestors. */
  chain: Located[];
  changes: Data;
  /** The world actor of this id. */
  actor: (id: unknown) => Source | undefined;
  manifest: Manifest;
  generation: Generation;
  opposite: readonly string[];
}

export function isGM(user: Source): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

export function isAllowed(attempt: Attempt): boolean {
  const { user, action, chain, changes } = attempt;
  const { name, source } = chain.at(-1)!;
  const keys = Object.keys(changes)
    .map((key) => (isOperatorKey(key) ? key.slice(2) : key))
    .filter((key) => key !== "_id" && !(key in changes && equals(changes[key], source[key])));
  const only = (...allowed: string[]): boolean => keys.every((key) => allowed.includes(key));
  const can = (permission: string): boolean => Number(user.role) >= DEFAULT_PERMISSIONS[permission]!;
  const ownsActor = (id: unknown): boolean => ownershipLevel(attempt.actor(id)?.ownership, user._id) === LEVELS.OWNER;

  const guesses = (which: Guess): boolean => guess(which, attempt.opposite);

  if (name === "User" && (action !== "update" || keys.includes("role"))) return user.role === ROLES.GAMEMASTER;
  if (isGM(user)) return true;
  if ((keys.includes("ownership") && guesses("playersCannotShare")) || touchesGmOnlyField(attempt)) return false;

  switch (name) {
    case "User":
      return source._id === user._id && only("avatar", "character", "color", "flags", "hotbar", "pronouns");
    case "Setting":
      return source.user === user._id && only("value");
    case "ChatMessage":
      return source.author === user._id && !keys.includes("author");
    case "Combat":
      return action === "update" && (only("round", "turn") || !guesses("playersOnlyTakeTurns"));
    case "Combatant":
      if (keys.includes("flags") && !guesses("playersFlagCombatants")) return false;
      return action !== "delete" && ownsActor(source.actorId) && only("initiative", "flags", "defeated", "system");
    case "Token":
      return action === "update" && ownsActor(source.actorId);
    case "Macro":
      return action === "create" ? can("MACRO_SCRIPT") : owns(user, chain);
    case "Card":
      return owns(user, chain.slice(0, -1)) || !guesses("cardsNeedOwners");
    default:
      if (chain.length > 1 && chain.at(-2)!.name !== "Token") return owns(user, chain.slice(0, -1));
      if (action === "create" && ["Item", "Cards"].includes(name)) return !guesses("playersCreateNothing");
      if (action === "create") return name === "JournalEntry" && can("JOURNAL_CREATE");
      return (action === "update" || !guesses("playersKeepTheirActors")) && owns(user, chain);
  }
}

/** Embedded documents belong to whoever owns their actor, or else their top-level document. */
function owns(user: Source, chain: Located[]): boolean {
  const holder = chain.find(({ name }) => name === "Actor") ?? chain[0]!;
  return ownershipLevel(holder.source.ownership, user._id) === LEVELS.OWNER;
}

function touchesGmOnlyField({ action, chain, changes, manifest, generation }: Attempt): boolean {
  const { name, source } = chain.at(-1)!;
  const paths = manifest.documentTypes[name]?.[text(source.type)]?.gmOnlyFields ?? [];
  if (action === "create") return generation >= 14 && paths.length > 0;
  return paths.some((path) => "==system" in changes || hasProperty(changes, `system.${path}`));
}
