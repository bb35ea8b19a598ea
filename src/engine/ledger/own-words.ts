import type { Step } from "../cards/record";
import { takeAsUsersWords, textsIn } from "../text/phrases";
import { isDoc } from "../world/lookup";
import { publicName } from "../world/tokens";
import type { World } from "../world/world";

const WORLD_UUID = /^(?:Actor|Item|Scene)\.[\w.]+$/;

/** Keeps what was typed for a step, and the names of whatever it is about, from being taken for our own strings. */
export function leaveUsersWords(world: World, { actor = "", choices, phrases = [] }: Step): void {
  const typed = textsIn(choices).filter((text) => !phrases.some(([worded]) => worded === text));
  const names = [actor, ...typed].flatMap((text) => {
    const found = WORLD_UUID.test(text) ? world.find(text) : null;
    if (!isDoc(found, "Actor")) return found?.name ?? [];
    return [found.name, publicName(world, found), ...found.items.contents.map(({ name }) => name)];
  });
  takeAsUsersWords([...typed, ...names]);
}
