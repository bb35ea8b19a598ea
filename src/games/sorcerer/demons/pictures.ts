export const DEMON_PICTURE = "systems/sorceries/icons/sorcerer/daemon-skull.svg";
const ANGEL_PICTURE = "systems/sorceries/icons/sorcerer/angel-wings.svg";

export function usualPicture(origin: unknown): string {
  return origin === "angel" ? ANGEL_PICTURE : DEMON_PICTURE;
}

/** The new pictures, by path, for one that has this origin now. Any that somebody has chosen stays. */
export function picturesFor(origin: unknown, current: Record<string, unknown>): Record<string, string> {
  const outdated = Object.keys(current).filter(
    (path) => current[path] === (origin === "angel" ? DEMON_PICTURE : ANGEL_PICTURE),
  );
  return Object.fromEntries(outdated.map((path) => [path, usualPicture(origin)]));
}
