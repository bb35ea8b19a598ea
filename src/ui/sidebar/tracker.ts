// What games add to the combat tracker.
import {
  type ActorDoc,
  type CombatantDoc,
  combatantIn,
  type CombatDoc,
  gameOfFight,
  gamesIn,
  localize,
  tokenNumber,
  whyCannotAct,
} from "../../engine";
import { askWhoseTurns, renderTemplate, viewer, world } from "../../foundry";
import { once } from "../buttons/act-button";
import { conditionsView } from "../conditions/view";
import { gameOfType, gameWithId } from "../games/game";
import { orElse } from "../guard";
import { mountGmControls } from "./gm-controls";
import { mount } from "./mount";

export async function addToTracker(tracker: HTMLElement): Promise<void> {
  const header = tracker.querySelector(".combat-tracker-header");
  const { combat } = viewer.screen;
  const choice = combat ? await turnsButton(combat) : "";
  const head = combat && (await orElse(() => gameWithId(gameOfFight(combat)?.id)?.trackerHead?.(combat), ""));
  if (header) {
    mount(header, "turns", choice)?.addEventListener(
      "click",
      () => combat && void askWhoseTurns(combat, { again: true }),
    );
    mount(header, "head", head ?? "")
      ?.querySelector<HTMLElement>("[data-next-round]")
      ?.addEventListener("click", (event) => {
        void once("next round", event, async () => game.combats.get(combat?.id ?? "")?.nextRound());
      });
  }

  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const [combatant] = world.all("Combat").flatMap(({ combatants }) => combatants.get(id) ?? []);
    const name = row.querySelector(".token-name");
    const html = combatant && (await orElse(() => stateMark(combatant), ""));
    if (!name) continue;
    mount(name, "twin", await twinMark(combatant));
    mount(name, "mark", html ?? "");
    mount(name, "conditions", await orElse(() => conditionMarks(combatant?.actor), ""));
    await orElse(() => mountGmControls(name, combatant), undefined);
  }
}

async function conditionMarks(actor: ActorDoc | null | undefined): Promise<string> {
  return actor && gameOfType(actor.type) ? renderTemplate("core/tracker-conditions", conditionsView(actor)) : "";
}

/** Why someone can't act or, if they can, what their game shows of their turn. */
async function stateMark(combatant: CombatantDoc): Promise<string | undefined> {
  const { actor } = combatant;
  if (!actor) return undefined;
  const why = whyCannotAct(world, actor);
  if (why) return renderTemplate("core/cannot-act", { why });
  return gameOfType(actor.type)?.trackerMark?.(combatant);
}

/** Lets a GM change whose turns a mixed fight uses. */
async function turnsButton(combat: CombatDoc): Promise<string> {
  const leader = gameOfFight(combat);
  if (!game.user.isGM || !leader || gamesIn(combat).length < 2) return "";
  const label = localize("fight.uses", { name: localize(`${leader.id}.name`) });
  return renderTemplate("core/tools", {
    bars: [{ id: "gm", tools: [{ id: "turns", icon: "fa-solid fa-shuffle", label }] }],
  });
}

/** Cards and dialogs number tokens that share a name, and Foundry's tracker doesn't. */
async function twinMark(combatant: CombatantDoc | undefined): Promise<string> {
  const token = combatant?.actor?.token;
  const number = token && token.name === combatant.name ? tokenNumber(token) : 1;
  return number > 1 ? renderTemplate("core/twin", { name: localize("fight.twin", { number }) }) : "";
}

/** Sheets show the state of the fight, the tracker shows that of its actors, and Foundry redraws neither for the other. */
export function redrawWithFights(): void {
  const redraw = (combatant: Combatant.Implementation): void => combatant.actor?.render();
  const redrawAll = (combat: Combat.Implementation): void => combat.combatants.forEach(redraw);
  Hooks.on("createCombatant", redraw);
  Hooks.on("updateCombatant", redraw);
  Hooks.on("deleteCombatant", redraw);
  Hooks.on("updateCombat", redrawAll);
  Hooks.on("deleteCombat", redrawAll);
  Hooks.on("updateActor", (actor) => {
    const { combat } = viewer.screen;
    if (combat && combatantIn(combat, actor)) void ui.combat.render();
  });
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}ActiveEffect`, () => {
      if (viewer.screen.combat) void ui.combat.render();
    });
  }
}
