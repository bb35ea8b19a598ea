// What the pointer and the keys do to tokens on the preview's grid.
import { openMenu } from "../applications/context-menu";
import { closest } from "../core/dom";
import { game } from "../core/state";
import { canvas } from "../documents/canvas";
import type { TokenDocument } from "../documents/token";
import { enterBar, tokenActions } from "./token-view";

/** How wide a square is drawn. */
export const SQUARE = 72;

/** How wide one is in the scene's own pixels. */
export function squareSize(): number {
  return game.scenes.current?.grid.size ?? 100;
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const BUTTONS: Record<string, (token: TokenDocument, element: HTMLElement) => unknown> = {
  target: ({ object }) => object?.setTarget(!object.isTargeted, { releaseOthers: false }),
  hide: (token) => token.update({ hidden: !token.hidden }),
  combat: (token) => token.toggleCombatant(),
  openSheet: ({ actor }) => actor?.visible && actor.sheet?.render({ force: true }),
  menu: (token, element) => openMenu(element, tokenActions(token)),
};

function tokenIn(element: HTMLElement | null): TokenDocument | undefined {
  return game.scenes.current?.tokens.get(element?.dataset.tokenId);
}

export function listenToTokens(grid: HTMLElement): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], token: TokenDocument, element: HTMLElement) => unknown,
  ): void =>
    grid.addEventListener(type, (event) => {
      const element = closest(event, ".token");
      const token = tokenIn(element);
      if (element && token) handle(event, token, element);
      else if (type === "click") canvas.tokens?.releaseAll();
    });
  const isOnControl = (event: Event): boolean => !!closest(event, "button, input");

  on("click", (event, token, element) => BUTTONS[closest(event, "button")?.dataset.action ?? ""]?.(token, element));
  on("dblclick", (event, token, element) => isOnControl(event) || BUTTONS.openSheet!(token, element));
  on("contextmenu", (event, token, element) => (event.preventDefault(), BUTTONS.menu!(token, element)));
  on("change", ({ target }, token) => enterBar(token, target as HTMLInputElement));
  on("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
  on("pointerdown", (event, token, element) => {
    if (event.button !== 0 || isOnControl(event)) return;
    select(token, event.shiftKey);
    if (token.isOwner) drag(event, token, element);
  });
  on("keydown", (event, token) => {
    const step = STEPS[event.key];
    if (isOnControl(event) || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    void (step ? move(token, ...step) : select(token, event.shiftKey));
  });

  // As in Foundry, T goes to the token under the pointer. Failing that it goes to the one with the focus.
  document.addEventListener("keydown", (event) => {
    const isTyping = closest(event, "input[type=text], textarea, select, [contenteditable]");
    if (event.key?.toLowerCase() !== "t" || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    const object = tokenIn(grid.querySelector(".token:hover") ?? closest(event, ".token"))?.object;
    object?.setTarget(!object.isTargeted, { releaseOthers: !event.shiftKey });
  });
}

function select({ object }: TokenDocument, isAdding: boolean): void {
  if (isAdding && object?.controlled) object.release();
  else object?.control({ releaseOthers: !isAdding });
}

async function move(token: TokenDocument, across: number, down: number): Promise<void> {
  if (!token.isOwner || (across === 0 && down === 0)) return;
  const moved = (from: number, squares: number): number => Math.max(0, from + squares * squareSize());
  await token.update({ x: moved(token.x, across), y: moved(token.y, down) });
}

function drag(start: PointerEvent, token: TokenDocument, element: HTMLElement): void {
  const ended = new AbortController();
  const { signal } = ended;
  const offset = ({ pageX, pageY }: PointerEvent): [number, number] => [pageX - start.pageX, pageY - start.pageY];
  // An animation is no attribute, so a redraw in the middle of the drag leaves it alone.
  const lift = new KeyframeEffect(element, null, { fill: "forwards" });
  const lifted = new Animation(lift);
  lifted.play();
  const follow = (event: PointerEvent): void => {
    const [x, y] = offset(event);
    lift.setKeyframes({ translate: `${x}px ${y}px` });
  };
  const drop = (event: PointerEvent): void => {
    ended.abort();
    const [x, y] = event.type === "pointerup" ? offset(event) : [0, 0];
    void move(token, Math.round(x / SQUARE), Math.round(y / SQUARE)).finally(() => lifted.cancel());
  };
  document.addEventListener("pointermove", follow, { signal });
  document.addEventListener("pointerup", drop, { signal });
  document.addEventListener("pointercancel", drop, { signal });
}
