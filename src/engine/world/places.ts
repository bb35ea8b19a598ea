// Where a new token goes. It works from documents alone, and knows nothing of walls.
import { Data, isRecord } from "../data/json";
import { valueAt } from "../data/paths";
import type { SceneDoc, TokenDoc } from "./documents";
import type { NewSource } from "./items";

export interface Place {
  x: number;
  y: number;
}

type Area = Pick<TokenDoc, "x" | "y" | "width" | "height">;

/** The middle of a scene's map, on its grid. Its padding lies all around the map. */
function middleOf({ width, height, padding, grid: { size } }: SceneDoc): Area {
  const half = (length: number | null): number => Math.floor(((length ?? 0) * (0.5 + padding)) / size) * size;
  return { x: half(width), y: half(height), width: 1, height: 1 };
}

/** How far a scene reaches in one direction, with its padding, in pixels. */
function extentOf({ padding }: SceneDoc, length: number | null): number {
  return length ? length * (1 + 2 * padding) : Infinity;
}

/**
 * Places that no token covers, nearest first, for tokens of one size. With no `anchor`, they are mid-scene.
 * Those for whom the scene has no room stand on the anchor.
 */
export function freePlacesBeside(
  scene: SceneDoc,
  anchor: Area | undefined,
  { width, height }: Pick<Area, "width" | "height">,
  count: number,
): Place[] {
  const { size } = scene.grid;
  const centre = anchor ?? middleOf(scene);
  const taken: Area[] = [...scene.tokens.contents];
  const overlap = (a: Area, b: Area): boolean =>
    a.x < b.x + b.width * size &&
    b.x < a.x + a.width * size &&
    a.y < b.y + b.height * size &&
    b.y < a.y + a.height * size;

  const [right, bottom] = [extentOf(scene, scene.width), extentOf(scene, scene.height)];
  const isOff = ({ x, y }: Place): boolean => x < 0 || y < 0 || x + width * size > right || y + height * size > bottom;

  const places: Place[] = [];
  for (let reach = 0; places.length < count && reach * size <= Math.max(right, bottom); reach++) {
    for (const [across, down] of ringAt(reach)) {
      const area = { x: centre.x + across * size, y: centre.y + down * size, width, height };
      if (places.length === count || isOff(area) || taken.some((other) => overlap(area, other))) continue;
      taken.push(area);
      places.push({ x: area.x, y: area.y });
    }
  }
  return Array.from({ length: count }, (_, index) => places[index] ?? { x: centre.x, y: centre.y });
}

/** The steps to each square that is this many away, nearest first. */
function ringAt(reach: number): [number, number][] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, place) => reach - place);
  const ring = steps.flatMap((across) =>
    steps.flatMap((down): [number, number][] =>
      Math.max(Math.abs(across), Math.abs(down)) === reach ? [[across, down]] : [],
    ),
  );
  return ring.toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** The sources of linked tokens for new actors of one kind, beside `anchor` and on its level. */
export function tokensBeside(
  scene: SceneDoc,
  anchor: TokenDoc | undefined,
  { prototypeToken, img }: Data,
  actors: readonly { id: string; name: string }[],
): NewSource[] {
  const { randomImg, appendNumber, prependAdjective, ...look } = isRecord(prototypeToken)
    ? prototypeToken
    : ({} as Data);
  // Only Foundry's server can choose among the pictures that a pattern stands for.
  if (randomImg) look.texture = { ...(isRecord(look.texture) && look.texture), src: img };
  const level = valueAt((anchor ?? scene.tokens.contents[0])?._source, "level");
  const size = { width: Number(look.width) || 1, height: Number(look.height) || 1 };
  const places = freePlacesBeside(scene, anchor, size, actors.length);
  return actors.map(({ id, name }, index) => ({
    ...look,
    ...places[index],
    ...(level !== undefined && { level }),
    name,
    actorId: id,
    actorLink: true,
  }));
}
