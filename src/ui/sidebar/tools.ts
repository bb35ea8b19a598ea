import { localize } from "../../engine";
import { renderTemplate } from "../../foundry";
import { once } from "../buttons/act-button";
import { FactionsPanel } from "../factions/factions-panel";
import { offeredGames, type Tool, toolView } from "../games/game";
import { openStash } from "../things/stash-sheet";
import { GmPanel } from "./gm-panel";
import { mount } from "./mount";

const SHARED_TOOLS: Tool[] = [
  { id: "panel", icon: "fa-solid fa-users-viewfinder", gmOnly: true, open: () => GmPanel.open() },
  { id: "stash", icon: "fa-solid fa-box-archive", open: openStash },
  { id: "factions", icon: "fa-solid fa-flag", open: () => FactionsPanel.open() },
];

/** Puts each game's buttons above the list of actors. */
export async function addTools(directory: HTMLElement): Promise<void> {
  const header = directory.querySelector(".directory-header");
  const games = offeredGames();
  const bars = [{ id: "gm", tools: SHARED_TOOLS }, ...games].map(({ id, tools }) => ({
    id,
    name: id !== "gm" && games.length > 1 && localize(`${id}.name`),
    tools: tools.filter(({ gmOnly }) => game.user.isGM || !gmOnly).map((tool) => toolView(id, tool)),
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
