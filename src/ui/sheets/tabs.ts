type Tabs = Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;

/** A sheet's `TABS`. The first is open to begin with, and their labels are under `<game>.tabs`. */
export function tabsOf(gameId: string, ids: readonly [string, ...string[]]): Tabs {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: `SORCERIES.${gameId}.tabs` } };
}
