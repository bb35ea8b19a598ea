import type { Data } from "../../common/objects";
import type { ApplicationV2 } from "./application";

export function prepareTabs(app: ApplicationV2, group: string): Data {
  const { tabs, initial = null, labelPrefix } = app._getTabsConfig(group) ?? { tabs: [] };
  app.tabGroups[group] ??= initial;
  const prepared = tabs.map((tab): [string, Data] => {
    const active = app.tabGroups[group] === tab.id;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return [
      tab.id,
      { ...tab, group, active, cssClass, label: tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`) },
    ];
  });
  return Object.fromEntries(prepared);
}

/** Only the class `active` moves, and only inside an element of class `tabs`. */
export function showTab(app: ApplicationV2, tab: string, group: string): void {
  if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
  const inGroup = (selector: string): HTMLElement[] =>
    [...app.element.querySelectorAll<HTMLElement>(selector)].filter(({ dataset }) => dataset.group === group);
  const links = inGroup(".tabs [data-tab]");
  if (!links.some(({ dataset }) => dataset.tab === tab)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  }
  for (const element of [...links, ...inGroup(".tab")]) element.classList.toggle("active", element.dataset.tab === tab);
  for (const link of links) if (link.localName === "button") link.ariaPressed = String(link.dataset.tab === tab);
  app.tabGroups[group] = tab;
}
