// Text, "Prepared Casting": spells are prepared during downtime. The mark can be moved at any time, and that shows.

/** How the last downtime left a spell. With `unknown`, its mark hasn't been moved since it came to the sheet. */
export const AT_DOWNTIME = ["unknown", "prepared", "unprepared"] as const;

type Preparation = { prepared: boolean; used: boolean; atDowntime: (typeof AT_DOWNTIME)[number] };

/** What downtime, or creation, makes of a spell. */
export function preparation(prepared: boolean): Preparation {
  return { prepared, used: false, atDowntime: prepared ? "prepared" : "unprepared" };
}

/** A spell with its mark put on or taken off. It stays `used`, so that marking it again is no way to skip downtime. */
export function remarked({ prepared, used, atDowntime }: Preparation): Preparation {
  return {
    prepared: !prepared,
    used,
    atDowntime: atDowntime === "unknown" ? preparation(prepared).atDowntime : atDowntime,
  };
}

export function isSwappedIn({ prepared, atDowntime }: Preparation): boolean {
  return prepared && atDowntime === "unprepared";
}
