// What games add to Foundry's sidebar.
import { once, pressActButton } from "./actions/button";
import { gameOfFight } from "./fights";
import { allGames, gameOf } from "./game";
import { isElement, useKeyboard } from "./sheets/controls";
import { renderTemplate } from "./templates";
import { t } from "./text";

/** Puts `html` at the end of `parent`, in place of whatever an earlier render left under that name. */
function mount(parent: Element, name: string, html: string): Element | null {
  parent.querySelector(`[data-mounted="${name}"]`)?.remove();
  parent.insertAdjacentHTML("beforeend", html);
  const mounted = html.trim() ? parent.lastElementChild : null;
  mounted?.setAttribute("data-mounted", name);
  if (isElement(mounted)) useKeyboard(mounted);
  for (const button of mounted?.querySelectorAll<HTMLElement>("[data-act]") ?? []) {
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      void pressActButton(event, button, null);
    });
  }
  return mounted;
}

export async function addTools(directory: HTMLElement): Promise<void> {
  const header = directory.querySelector(".directory-header");
  if (!header) return;
  for (const { id, tools } of allGames()) {
    const mine = tools.filter(({ gmOnly }) => game.user.isGM || !gmOnly);
    const buttons = mine.map((tool) => ({ id: tool.id, icon: tool.icon, label: t(`${id}.tools.${tool.id}`) }));
    const bar = mount(header, `tools-${id}`, await renderTemplate("core/tools", { theme: id, buttons }));
    for (const tool of mine) {
      bar?.querySelector<HTMLElement>(`[data-tool="${tool.id}"]`)?.addEventListener("click", (event) => {
        void once(`${id} ${tool.id}`, event, () => tool.open());
      });
    }
  }
}

export async function addToTracker(tracker: HTMLElement): Promise<void> {
  const header = tracker.querySelector(".combat-tracker-header");
  const head = game.combat && (await gameOfFight(game.combat)?.trackerHead?.(game.combat));
  if (header) mount(header, "head", head ?? "");
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combatant = game.combats.find((combat) => combat.combatants.has(id))?.combatants.get(id);
    const name = row.querySelector(".token-name");
    const html = combatant?.actor && (await gameOf(combatant.actor.type)?.trackerMark(combatant));
    if (name) mount(name, "mark", html ?? "");
  }
}
