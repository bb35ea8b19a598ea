import type { Data } from "../../common/objects";
import { menuActions, type MenuAction, type MenuEntry } from "../applications/context-menu";
import { DialogV2 } from "../applications/dialog";
import { CONFIG } from "../core/config";
import { button, h, iconButton, labelled } from "../core/dom";
import { game } from "../core/state";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { AbstractSidebarTab, withMenu } from "./panel";

export class CombatTracker extends AbstractSidebarTab {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {};

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  override _prepareContext(): Promise<Data> {
    return Promise.resolve({ user: game.user, combat: this.viewed });
  }

  /** As in Foundry, a change to an actor does not render the tracker again. */
  override _onFirstRender(): Promise<void> {
    game.combats.apps.push(this);
    return Promise.resolve();
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const combat = this.viewed;
    const { isGM } = game.user;
    const title = !combat ? "No encounter" : combat.started ? `Round ${combat.round}` : "Not started";
    const create = button("createCombat", "Create encounter", {
      onclick: (event: Event) => this._onCombatCreate(event),
    });
    const rolls = combat && [
      iconButton("rollAll", "Roll all", "fa-users", { onclick: () => combat.rollAll() }),
      iconButton("rollNPC", "Roll NPCs", "fa-users-gear", { onclick: () => combat.rollNPC() }),
    ];
    const header = h(
      "header",
      { class: "combat-tracker-header" },
      h("strong", { class: "encounter-title" }, title),
      isGM && (rolls ?? create),
    );
    return Promise.resolve([
      combat ? withMenu(header, "the encounter", () => menuActions(this._getCombatContextOptions(), header)) : header,
      h(
        "ol",
        { class: "combat-tracker plain" },
        combat?.turns.filter(({ visible }) => visible).map((combatant) => this.#row(combat, combatant)),
      ),
      h("nav", { class: "combat-controls", "aria-label": "Turns" }, combat && turnControls(combat)),
    ]);
  }

  async _onCombatCreate(_event: Event): Promise<void> {
    await ((await CONFIG.Combat.documentClass.create({})) as Combat | undefined)?.activate();
  }

  _getCombatContextOptions(): MenuEntry[] {
    const [label, reset] = ["Reset initiative", (): unknown => this.viewed?.resetAll()];
    return game.user.isGM ? [{ name: label, label, callback: reset, onClick: reset }] : [];
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [];
  }

  #row(combat: Combat, combatant: Combatant): HTMLElement {
    const { id, name, img, initiative, hidden, isDefeated } = combatant;
    const classes = [
      "combatant",
      combat.started && combat.combatant === combatant && "active",
      hidden && "hide",
      isDefeated && "defeated",
    ];
    const roll =
      combatant.isOwner &&
      iconButton("rollInitiative", `Roll initiative for ${name}`, "fa-dice-d20", {
        onclick: () => combat.rollInitiative([id]),
      });
    const row = h(
      "li",
      { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
      h("img", {
        class: "token-image",
        src: img,
        alt: "",
        ondblclick: () => combatant.actor?.sheet?.render({ force: true }),
      }),
      h(
        "div",
        { class: "token-name" },
        h("strong", { class: "name" }, name),
        h("div", { class: "combatant-controls" }),
      ),
      h("div", { class: "token-initiative" }, initiative === null ? roll : h("span", {}, String(initiative))),
    );
    return withMenu(row, name, () => [
      ...(game.user.isGM ? gmActions(combatant) : []),
      ...menuActions(this._getEntryContextOptions(), row),
    ]);
  }
}

function turnControls(combat: Combat): HTMLElement[] {
  const control = (
    action: "startCombat" | "endCombat" | "nextTurn" | "previousTurn" | "nextRound",
    label: string,
  ): HTMLElement => button(action, label, { onclick: () => combat[action]() });
  if (!game.user.isGM) return combat.started && combat.combatant?.isOwner ? [control("nextTurn", "End turn")] : [];
  if (!combat.started) return [control("startCombat", "Begin combat"), control("endCombat", "End combat")];
  return [
    control("previousTurn", "Previous turn"),
    control("nextTurn", "Next turn"),
    control("nextRound", "Next round"),
    control("endCombat", "End combat"),
  ];
}

function gmActions(combatant: Combatant): MenuAction[] {
  const setInitiative = async (): Promise<unknown> => {
    const input = h("input", {
      type: "number",
      name: "initiative",
      step: "any",
      value: combatant.initiative,
      autofocus: true,
    });
    const answer = await DialogV2.input({
      window: { title: "Set initiative" },
      content: h("div", {}, labelled("Initiative", input)),
    });
    return answer && combatant.update(answer as Data);
  };
  return [
    ["Set initiative", setInitiative],
    [combatant.hidden ? "Reveal" : "Hide", () => combatant.update({ hidden: !combatant.hidden })],
    ["Toggle defeated", () => combatant.update({ defeated: !combatant.defeated })],
    ["Remove", () => combatant.delete()],
  ];
}
