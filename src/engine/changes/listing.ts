// A member that is put in a list, taken out of it, or put in another's place.
import { isSame, type Json } from "../data/json";
import type { EntryOf } from "./entry";

type Listing = EntryOf<"list">;

export function listAfter(list: readonly unknown[], { member, to, replaces }: Listing): unknown[] {
  if (replaces !== undefined) {
    const place = list.findIndex((each) => isSame(each, replaces));
    return list.map((each, at) => (at === place ? member : each));
  }
  const others = list.filter((each) => !isSame(each, member));
  return to ? [...others, member] : others;
}

export function reversedListing(entry: Listing): Listing {
  const { member, to, replaces } = entry;
  return replaces === undefined ? { ...entry, to: !to } : { ...entry, member: replaces, replaces: member };
}

export function membersIn({ member, replaces }: Listing): Json[] {
  return replaces === undefined ? [member] : [member, replaces];
}

/** What two changes to one row come to, if anything. */
export function combinedListing({ replaces, ...earlier }: Listing, later: Listing): Listing | null {
  const was = earlier.to ? replaces : earlier.member;
  const is = later.to ? later.member : undefined;
  if (is === undefined) return was === undefined ? null : { ...earlier, member: was, to: false };
  if (was === undefined) return { ...earlier, member: is };
  return isSame(was, is) ? null : { ...earlier, member: is, to: true, replaces: was };
}
