// What games add to Foundry's sidebar.
import { once, pressActButton } from "./actions/button";
import { askWhoseTurns, gameOfFight, gamesIn } from "./fights";
import { gameOf, type Tool } from "./game";
import { GmPanel } from "./gm/panel";
import { numberOf } from "./public-face";
import { isElement, useKeyboard } from "./sheets/controls";
import { renderTemplate } from "./templates";
import { t } from "./text";
import { offeredGames } from "./welcome/chosen";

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

const GM_PANEL: Tool = { id: "panel", icon: "fa-solid fa-users-viewfinder", gmOnly: true, open: () => GmPanel.open() };

export async function addTools(directory: HTMLElement): Promise<void> {
  const header = directory.querySelector(".directory-header");
  const games = offeredGames();
  const bars = [{ id: "gm", tools: [GM_PANEL] }, ...games].map(({ id, tools }) => ({
    id,
    name: id !== "gm" && games.length > 1 && t(`${id}.name`),
    tools: tools
      .filter(({ gmOnly }) => game.user.isGM || !gmOnly)
      .map((tool) => ({ ...tool, label: t(`${id}.tools.${tool.id}`) })),
  }));
  const mounted = header && mount(header, "tools", await renderTemplate("core/tools", { bars }));
  for (const { id, tools } of bars) {
    for (const tool of tools) {
      mounted?.querySelector<HTMLElement>(`.${id} [data-tool="${tool.id}"]`)?.addEventListener("click", (event) => {
        void once(`${id} ${tool.id}`, event, () => tool.open());
      });
    }
  }
}

/** Cards and dialogs number tokens that share a name, and Foundry's tracker doesn't. */
async function twinMark(combatant: Combatant.Implementation | undefined): Promise<string> {
  const token = combatant?.actor?.token;
  const number = token && token.name === combatant.name ? numberOf(token) : 1;
  return number > 1 ? renderTemplate("core/twin", { name: t("fight.twin", { number }) }) : "";
}

export async function addToTracker(tracker: HTMLElement): Promise<void> {
  const header = tracker.querySelector(".combat-tracker-header");
  const { combat: viewed } = game;
  const leader = viewed ? gameOfFight(viewed) : undefined;
  const isMixed = game.user.isGM && viewed && leader && gamesIn(viewed).length > 1;
  const label = isMixed && t("fight.uses", { name: t(`${leader.id}.name`) });
  const tools = [{ id: "turns", icon: "fa-solid fa-shuffle", label }];
  const choice = label ? await renderTemplate("core/tools", { bars: [{ id: "gm", tools }] }) : "";
  const head = viewed && (await leader?.trackerHead?.(viewed));
  if (header) {
    mount(header, "turns", choice)?.addEventListener(
      "click",
      () => viewed && void askWhoseTurns(viewed, { again: true }),
    );
    mount(header, "head", head ?? "");
  }
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combatant = game.combats.find((combat) => combat.combatants.has(id))?.combatants.get(id);
    const name = row.querySelector(".token-name");
    const html = combatant?.actor && (await gameOf(combatant.actor.type)?.trackerMark(combatant));
    if (!name) continue;
    mount(name, "twin", await twinMark(combatant));
    mount(name, "mark", html ?? "");
  }
}
