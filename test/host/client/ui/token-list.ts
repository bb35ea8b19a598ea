import { CONST } from "../../common/constants";
import { getProperty, isObject, type Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import type { MenuAction } from "../applications/context-menu";
import { DragDrop } from "../applications/drag-drop";
import { TextEditor } from "../applications/text-editor";
import { CONFIG, type StatusEffect } from "../core/config";
import { button, h, iconButton, select } from "../core/dom";
import { game } from "../core/state";
import { type ActiveEffect, SHOW_ICON } from "../documents/active-effect";
import type { Actor } from "../documents/actor";
import { canvas } from "../documents/canvas";
import type { Bar, TokenDocument } from "../documents/token";
import { AbstractSidebarTab, withMenu } from "./panel";

export async function placeToken(actor: Actor): Promise<unknown> {
  const scene = game.scenes.current;
  const worldActor = actor.compendium ? await game.actors.importFromCompendium(actor.compendium, actor.id) : actor;
  return scene?.createEmbeddedDocuments("Token", [await worldActor.getTokenDocument()]);
}

async function onDropActor(event: DragEvent): Promise<void> {
  const data = TextEditor.getDragEventData(event);
  if (data.type === "Actor") await placeToken((await CONFIG.Actor.documentClass.fromDropData(data)) as Actor);
}

/** Stands in for the canvas: the tokens of the scene in view, in the space beside the sidebar. */
export class SceneDirectory extends AbstractSidebarTab {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: Data = {};

  override _insertElement(element: HTMLElement): void {
    element.className = "token-list";
    element.ariaLabel = "Tokens";
    document.getElementById("board")!.append(element);
  }

  override _onFirstRender(): Promise<void> {
    for (const collection of [game.scenes, game.actors, game.combats]) collection.apps.push(this);
    const config = { permissions: { drop: () => game.user.isGM }, callbacks: { drop: onDropActor } };
    new DragDrop(config).bind(this.element);
    return Promise.resolve();
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const scene = game.scenes.current;
    // Foundry loads every status's picture before it draws a scene.
    Object.values(CONFIG.statusEffects);
    const tokens = scene?.tokens.filter(isListed) ?? [];
    const actors = select(
      { name: "actorId", "aria-label": "Actor to place" },
      game.actors.map(({ id, name }) => [id, name]),
    );
    const place = (): unknown => placeToken(game.actors.get((actors as HTMLSelectElement).value)!);
    const tools = game.user.isGM &&
      game.actors.size > 0 && [actors, button("placeToken", "Place token", { onclick: place })];
    const hint = game.user.isGM
      ? "There is no map here. Drag an actor to this space to place a token."
      : "There is no map here, and you can see no token. You see through a token of your own that has vision.";
    return Promise.resolve([
      h("header", {}, h("h2", {}, scene?.name ?? "No scene"), tools),
      tokens.length ? h("ol", { class: "tokens plain" }, tokens.map(tokenRow)) : h("p", { class: "hint" }, hint),
    ]);
  }
}

/** A GM is shown every token, so that those out of view can still be worked on. */
function isListed({ object, hidden }: TokenDocument): boolean {
  return game.user.isGM || (canvas.ready ? !!object?.visible : !hidden);
}

/** Whether this user could see a nameplate or bar, by hovering if need be. */
function isShown(mode: number, token: TokenDocument): boolean {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  if (token.isSecret) return false;
  return mode === HOVER || mode === ALWAYS || (mode !== NONE && token.isOwner);
}

/** v13 draws an actor's temporary effects. v14 goes by each effect's `showIcon` (#14749). */
function drawnEffects(actor: Actor): ActiveEffect[] {
  if (runtime.generation < 14) return actor.temporaryEffects;
  return actor.appliedEffects.filter(
    ({ _source: { showIcon }, isTemporary, statuses }) =>
      showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && (isTemporary || statuses.size > 0)),
  );
}

function tokenRow(token: TokenDocument): HTMLElement {
  const { object, actor, isOwner } = token;
  const name = game.user.isGM || isShown(token.displayName, token) ? token.name : "Token";
  const toggle = (
    action: string,
    label: string,
    glyph: string,
    pressed: boolean,
    onclick: () => unknown,
  ): HTMLElement => iconButton(action, `${label} ${name}`, glyph, { "aria-pressed": String(pressed), onclick });
  const bars = ["bar1", "bar2"].map((key) => {
    const bar = token.getBarAttribute(key);
    if (!bar) return null;
    const isDrawn = bar.type === "bar" && isShown(token.displayBars, token);
    const meter = isDrawn && h("meter", { class: key, value: bar.value, max: bar.max, "aria-label": bar.attribute });
    return h("span", { class: "bar" }, meter, isOwner && barBox(token, key, bar));
  });
  const statuses = (actor ? drawnEffects(actor) : [])
    .filter(({ _source }) => _source.img)
    .map(({ _source, name: alt, flags }) => {
      const classes = getProperty(flags, "core.overlay") ? "status overlay" : "status";
      return h("img", { class: classes, src: _source.img as string, alt, title: alt });
    });
  const row = h(
    "li",
    { class: `token${token.hidden ? " hidden-token" : ""}`, "data-token-id": token.id },
    h("img", { src: token.texture.src, alt: "" }),
    h("div", { class: "token-details" }, h("span", { class: "token-name" }, name), bars, h("span", {}, statuses)),
    actor?.visible &&
      iconButton("openSheet", `Open ${name}`, "fa-address-card", {
        onclick: () => actor.sheet?.render({ force: true }),
      }),
    object &&
      isOwner &&
      toggle("control", "Select", "fa-expand", object.controlled, () =>
        object.controlled ? object.release() : object.control({ releaseOthers: false }),
      ),
    object &&
      toggle("target", "Target", "fa-bullseye", object.isTargeted, () =>
        object.setTarget(!object.isTargeted, { releaseOthers: false }),
      ),
    (game.user.isGM || (isOwner && !!game.combat && !token.inCombat)) &&
      toggle("combat", "Add to combat:", "fa-shield-halved", token.inCombat, () => token.toggleCombatant()),
  );
  return withMenu(row, name, () => tokenActions(token));
}

/** The token HUD's box. A sign makes the number a change, `=` before it keeps it a value, and `%` is of the maximum. */
function barBox(token: TokenDocument, name: string, { attribute, type, value, max = 0, editable }: Bar): HTMLElement {
  const onchange = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const typed = box.value.trim();
    const number = Number(typed.replace(/^=|%$/g, "")) * (typed.endsWith("%") ? max / 100 : 1);
    box.value = String(value);
    void token.actor?.modifyTokenAttribute(attribute, number, /^[-+]/.test(typed), type === "bar");
  };
  const label = `${attribute} of ${token.name}`;
  return h("input", { type: "text", name, value, disabled: !editable, "aria-label": label, onchange });
}

function isOnHud({ hud }: StatusEffect, { actor }: TokenDocument): boolean {
  const types = isObject(hud) && (hud.actorTypes as string[] | undefined);
  return hud !== false && (!types || types.includes(actor?.type ?? ""));
}

function tokenActions(token: TokenDocument): MenuAction[] {
  const statuses = CONFIG.statusEffects
    .filter((status) => isOnHud(status, token))
    .map(({ id, name }): MenuAction => [
      `Toggle ${game.i18n.localize(name)}`,
      () => token.actor?.toggleStatusEffect(id),
    ]);
  if (!game.user.isGM) return token.isOwner ? statuses : [];
  return [
    [token.hidden ? "Reveal" : "Hide", () => token.update({ hidden: !token.hidden })],
    [
      token.actorLink ? "Unlink from its actor" : "Link to its actor",
      () => token.update({ actorLink: !token.actorLink }),
    ],
    ["Delete", () => token.delete()],
    ...statuses,
  ];
}
