import { canSee, isStash, type Screen, type UserDoc, type Viewer, type Visibility } from "../../engine";
import { levelOf } from "../compat";
import { engineActor, engineDoc } from "./documents";
import { world } from "./world";

/** The tokens that this user can see, on the scene that they are looking at. */
function tokensInSight(): TokenDocument.Implementation[] {
  const tokens = (game.scenes.viewed ?? game.scenes.active)?.tokens.contents ?? [];
  if (game.user.isGM) return tokens;
  const known = tokens.filter((token) => !token.hidden && !token.isSecret);
  // A token that the map doesn't draw, such as one on another level, has no object.
  if (!game.settings.get("core", "noCanvas")) return known.filter((token) => token.object?.visible);
  const ownLevels = tokens.filter((token) => token.isOwner && !isStash(token.actor)).map(levelOf);
  return known.filter((token) => ownLevels.length === 0 || ownLevels.includes(levelOf(token)));
}

/** If the canvas fails, the user picks by hand. */
function fromCanvas<Each>(read: () => Each[]): Each[] {
  try {
    return read();
  } catch (error) {
    console.error(error);
    return [];
  }
}

const screen: Screen = {
  get scene() {
    return game.scenes.viewed && engineDoc("Scene", game.scenes.viewed);
  },
  get combat() {
    return game.combat ? engineDoc("Combat", game.combat) : undefined;
  },
  get tokensInSight() {
    return fromCanvas(tokensInSight).map((token) => engineDoc("Token", token));
  },
  get selected() {
    return fromCanvas(() => canvas.tokens?.controlled.flatMap((token) => engineActor(token.actor) ?? []) ?? []);
  },
  get targeted() {
    return fromCanvas(() => [...game.user.targets].flatMap((token) => engineActor(token.actor) ?? []));
  },
};

/** The user of this tab. Other objects extend it, and Foundry has no user until it is set up. */
export class CurrentViewer implements Viewer {
  readonly world = world;
  readonly screen = screen;

  get user(): UserDoc {
    return engineDoc("User", game.user);
  }
}

export const viewer = new CurrentViewer();

/** Whether the user of this tab may see something. */
export function isVisible(visibility: Visibility): boolean {
  return canSee(viewer, visibility);
}
