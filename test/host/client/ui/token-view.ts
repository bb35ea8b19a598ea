// One token on the preview's grid, with what its HUD has.
import { CONST } from "../../common/constants";
import { getProperty, isObject } from "../../common/objects";
import { runtime } from "../../common/runtime";
import type { MenuAction } from "../applications/context-menu";
import { CONFIG, type StatusEffect } from "../core/config";
import { h, iconButton } from "../core/dom";
import { game } from "../core/state";
import { type ActiveEffect, SHOW_ICON } from "../documents/active-effect";
import type { Actor } from "../documents/actor";
import type { TokenDocument } from "../documents/token";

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

/** It has no listeners of its own, since the grid redraws it in place. `size` is a square's, in the scene's pixels. */
export function tokenView(token: TokenDocument, size: number): HTMLElement {
  const { id, object, actor, hidden, x, y, width, height } = token;
  const name = (game.user.isGM || isShown(token.displayName, token)) && token.name;
  const statuses = (actor ? drawnEffects(actor) : [])
    .filter(({ _source }) => _source.img)
    .map(({ _source, name: alt, flags }) => {
      const classes = getProperty(flags, "core.overlay") ? "status overlay" : "status";
      return h("img", { class: classes, src: _source.img as string, alt, title: alt, draggable: "false" });
    });
  const states = {
    "hidden-token": hidden,
    controlled: object?.controlled,
    targeted: object?.isTargeted,
    hover: object?.hover,
  };
  const classes = Object.entries(states).flatMap(([state, isSo]) => (isSo ? state : []));
  return h(
    "li",
    {
      id: `token-${id}`,
      class: ["token", ...classes].join(" "),
      style: `--x: ${x / size}; --y: ${y / size}; --width: ${width}; --height: ${height}`,
      tabindex: 0,
      "aria-label": name || "Token",
      "data-token-id": id,
      "data-disposition": token.isSecret ? 0 : token.disposition,
    },
    h("img", { class: "face", src: token.texture.src, alt: "", draggable: "false" }),
    h("span", { class: "statuses" }, statuses),
    h("span", { class: "bars" }, barView(token, "bar1"), barView(token, "bar2")),
    h("span", { class: "token-name" }, name),
    hudView(token),
  );
}

/** An owner can type over its number. */
function barView(token: TokenDocument, name: string): HTMLElement | null {
  const bar = token.getBarAttribute(name);
  const isDrawn = bar?.type === "bar" && isShown(token.displayBars, token);
  if (!bar || !(isDrawn || token.isOwner)) return null;
  const { attribute, value, max, editable } = bar;
  const label = `${attribute} of ${token.name}`;
  return h(
    "span",
    { class: `bar ${name}` },
    isDrawn && h("meter", { value, max, "aria-label": attribute }),
    token.isOwner && h("input", { type: "text", name, value, disabled: !editable, "aria-label": label }),
  );
}

function hudView(token: TokenDocument): HTMLElement {
  const { object, actor, isOwner, inCombat } = token;
  const { isGM } = game.user;
  const toggle = (action: string, label: string, glyph: string, isOn: boolean): HTMLElement =>
    iconButton(action, label, glyph, { "aria-pressed": String(isOn) });
  return h(
    "span",
    { class: "hud" },
    object && toggle("target", "Target", "fa-bullseye", object.isTargeted),
    isGM && toggle("hide", "Hide", "fa-eye-slash", token.hidden),
    (isGM || (isOwner && !!game.combat && !inCombat)) && toggle("combat", "In combat", "fa-shield-halved", inCombat),
    actor?.visible && iconButton("openSheet", "Open sheet", "fa-address-card"),
    (isGM || isOwner) && iconButton("menu", "More", "fa-ellipsis-vertical"),
  );
}

/** A sign makes the number a change, `=` before it keeps it a value, and `%` is of the maximum. */
export function enterBar(token: TokenDocument, box: HTMLInputElement): void {
  const bar = token.getBarAttribute(box.name);
  if (!bar) return;
  const typed = box.value.trim();
  const number = Number(typed.replace(/^=|%$/g, "")) * (typed.endsWith("%") ? (bar.max ?? 0) / 100 : 1);
  box.value = box.defaultValue = String(bar.value);
  void token.actor?.modifyTokenAttribute(bar.attribute, number, /^[-+]/.test(typed), bar.type === "bar");
}

function isOnHud({ hud }: StatusEffect, { actor }: TokenDocument): boolean {
  const types = isObject(hud) && (hud.actorTypes as string[] | undefined);
  return hud !== false && (!types || types.includes(actor?.type ?? ""));
}

export function tokenActions(token: TokenDocument): MenuAction[] {
  const statuses = CONFIG.statusEffects
    .filter((status) => isOnHud(status, token))
    .map(({ id, name }): MenuAction => [
      `Toggle ${game.i18n.localize(name)}`,
      () => token.actor?.toggleStatusEffect(id),
    ]);
  if (!game.user.isGM) return token.isOwner ? statuses : [];
  return [
    [
      token.actorLink ? "Unlink from its actor" : "Link to its actor",
      () => token.update({ actorLink: !token.actorLink }),
    ],
    ["Delete", () => token.delete()],
    ...statuses,
  ];
}
