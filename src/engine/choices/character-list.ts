// How a list of characters is shown in a dialog, and how the map ticks it.
import type { Field, FieldOption } from "../content/fields";
import { locale, localize } from "../text/localize";
import { distancesFrom } from "../world/distances";
import type { Ref } from "../world/documents";
import { publicName } from "../world/tokens";
import type { Viewer } from "../world/world";
import { fightersInSight } from "./candidates";

export type CharacterList = Extract<Field, { type: "pick" }>;

export function isCharacterList(field: Field): field is CharacterList {
  return field.type === "pick" && field.options.some(({ isCharacter }) => isCharacter);
}

/** What a user has done to a list besides ticking it. It is never a choice. */
export interface Browsing {
  search: string;
  isUnfolded: boolean;
  /** The values that show whatever is searched for or folded. */
  kept: ReadonlySet<unknown>;
}

export interface Arranged {
  options: (FieldOption & { distance?: string })[];
  /** How many are outside the fight, and can be folded away. */
  others: number;
}

/** Those in the fight come first, and each has their distance from `actor`. A search looks through the folded too. */
export function arrangeList(
  viewer: Viewer,
  { options }: CharacterList,
  actor: Ref | null | undefined,
  { search, isUnfolded, kept }: Browsing,
): Arranged {
  const fighters = new Set<unknown>(fightersInSight(viewer).map(({ uuid }) => uuid));
  const fights = ({ value }: FieldOption): boolean => fighters.has(value);
  const isKept = ({ value, isCharacter }: FieldOption): boolean => !isCharacter || kept.has(value);
  const wanted = searchable(search.trim());
  const others = !wanted && options.some(fights) ? options.filter((each) => !fights(each) && !isKept(each)) : [];
  const shown = options.filter(
    (option) =>
      isKept(option) || (searchable(option.label).includes(wanted) && (isUnfolded || !others.includes(option))),
  );

  const distances = distancesFrom(viewer.screen.tokensInSight, actor);
  const measured = (option: FieldOption): Arranged["options"][number] => {
    const distance = option.value === actor?.uuid ? undefined : distances.get(String(option.value));
    if (distance === undefined) return option;
    const values = { distance: distance.toLocaleString(locale()), units: viewer.screen.scene?.grid.units ?? "" };
    return { ...option, distance: localize("targets.distance", values) };
  };
  const inOrder = shown.toSorted((a, b) => Number(fights(b)) - Number(fights(a)));
  return { options: inOrder.map(measured), others: others.length };
}

/** Without case or accents. */
export function searchable(text: string): string {
  return text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
}

/** Those around whom this user can lay an area, if the list takes many and any of it is on the map. */
export function areaCentres({ world, screen }: Viewer, { many, options }: CharacterList): Map<string, string> {
  const actors = screen.tokensInSight.flatMap(({ actor }) => actor ?? []);
  const isOfUse = many && actors.some(({ uuid }) => options.some(({ value }) => value === uuid));
  return new Map(isOfUse ? actors.map((actor) => [actor.uuid, publicName(world, actor)]) : []);
}

/** Everyone on the list whom this user can see within `reach` of someone, who is included. */
export function withinArea({ screen }: Viewer, { options }: CharacterList, centre: Ref, reach: number): string[] {
  const distances = distancesFrom(screen.tokensInSight, centre);
  return options.map(({ value }) => String(value)).filter((uuid) => (distances.get(uuid) ?? Infinity) <= reach);
}

/** A list's ticks once someone's token is targeted or let go. `undefined` if that changes nothing. */
export function afterTargeting(
  { many, options }: CharacterList,
  ticked: readonly string[],
  uuid: string,
  isTargeted: boolean,
): string[] | undefined {
  if (ticked.includes(uuid) === isTargeted || !options.some(({ value }) => value === uuid)) return undefined;
  if (!isTargeted) return ticked.filter((each) => each !== uuid);
  return many ? [...ticked, uuid] : [uuid];
}
