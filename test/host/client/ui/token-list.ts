import morphdom from "morphdom";
import type { Data } from "../../common/objects";
import { DragDrop } from "../applications/drag-drop";
import { TextEditor } from "../applications/text-editor";
import { CONFIG } from "../core/config";
import { h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { Actor } from "../documents/actor";
import { canvas, type Point } from "../documents/canvas";
import type { Scene, TokenDocument } from "../documents/token";
import { AbstractSidebarTab } from "./panel";
import { listenToTokens, SQUARE, squareSize } from "./token-input";
import { tokenView } from "./token-view";

const FLOAT_MS = 2000;

/** Puts a token on the square that has this point, or else on a free one near the corner. */
export async function placeToken(actor: Actor, point = freeSquare()): Promise<unknown> {
  const scene = game.scenes.current;
  const worldActor = actor.compendium ? await game.actors.importFromCompendium(actor.compendium, actor.id) : actor;
  const [x, y] = [point.x, point.y].map((at) => Math.floor(at / squareSize()) * squareSize());
  return scene?.createEmbeddedDocuments("Token", [await worldActor.getTokenDocument({ x, y })]);
}

function freeSquare(): Point {
  for (let count = 0; ; count++) {
    const point = { x: (1 + (count % 10)) * squareSize(), y: (1 + 2 * Math.floor(count / 10)) * squareSize() };
    if (!game.scenes.current?.tokens.some(({ x, y }) => x === point.x && y === point.y)) return point;
  }
}

/** Stands in for the canvas: the tokens of the scene in view, on a plain grid beside the sidebar. */
export class SceneDirectory extends AbstractSidebarTab {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: Data = {};

  readonly #header = h("header");
  readonly #tokens = h("ol", { class: "plain" });
  readonly #grid = h("div", { class: "grid", style: `--square: ${SQUARE}px` }, this.#tokens);

  override _insertElement(element: HTMLElement): void {
    element.className = "token-list";
    element.ariaLabel = "Map";
    element.append(this.#header, h("div", { class: "view", tabindex: 0 }, this.#grid));
    document.getElementById("board")!.append(element);
  }

  override _onFirstRender(): Promise<void> {
    for (const collection of [game.scenes, game.actors, game.combats]) collection.apps.push(this);
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.#grid);
    listenToTokens(this.#grid);
    return Promise.resolve();
  }

  /** As on Foundry's canvas, a hook hears of any drop first, with its place in the scene's pixels. */
  async #onDrop(event: DragEvent): Promise<void> {
    const { left, top } = this.#grid.getBoundingClientRect();
    const scale = squareSize() / SQUARE;
    const point = { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
    const data: Data = { ...TextEditor.getDragEventData(event), ...point };
    if (!data.type || (canvas.ready && !Hooks.call("dropCanvasData", canvas, data, event))) return;
    if (data.type === "Actor" && game.user.can("TOKEN_CREATE"))
      await placeToken((await CONFIG.Actor.documentClass.fromDropData(data)) as Actor, point);
  }

  /** Shows some text over a point of the scene, for a moment. */
  async float({ x, y }: Point, text: string, colour: string): Promise<void> {
    const style = `--x: ${x / squareSize()}; --y: ${y / squareSize()}; color: ${colour}`;
    const element = this.#grid.appendChild(h("span", { class: "floating", style }, text));
    await new Promise((resolve) => setTimeout(resolve, FLOAT_MS));
    element.remove();
  }

  override _renderHTML(): Promise<TokenDocument[]> {
    // Foundry loads every status's picture before it draws a scene.
    Object.values(CONFIG.statusEffects);
    return Promise.resolve(game.scenes.current?.tokens.filter(isListed) ?? []);
  }

  /** It is redrawn in place, which keeps the focus, a drag and a half-typed number. */
  override _replaceHTML(tokens: TokenDocument[]): void {
    const scene = game.scenes.current;
    const scale = scene && h("span", {}, `A square is ${scene.grid.distance} ${scene.grid.units}`);
    const header = h("header", {}, h("h2", {}, scene?.name ?? "No scene"), scale, h("p", {}, hintFor(tokens)));
    const size = squareSize();
    const reach = (far: (token: TokenDocument) => number): number => Math.max(0, ...tokens.map(far)) + 3;
    const [across, down] = [reach(({ x, width }) => x / size + width), reach(({ y, height }) => y / size + height)];
    const list = h(
      "ol",
      { class: "plain", style: backdropOf(scene, size) ?? `--width: ${across}; --height: ${down}` },
      tokens.map((token) => tokenView(token, size)),
    );
    // A GM is taken to a new token, and a player to their first.
    let isLooking = game.user.isGM || this.#tokens.childElementCount === 0;
    morphdom(this.#header, header, { onBeforeElUpdated: differs });
    morphdom(this.#tokens, list, {
      onBeforeElUpdated: differs,
      onElUpdated(element) {
        // What is typed next replaces the new number.
        if (element instanceof HTMLInputElement && element === document.activeElement) element.select();
      },
      onNodeAdded(node) {
        if (!isLooking || !(node instanceof HTMLLIElement)) return;
        isLooking = false;
        requestAnimationFrame(() => node.scrollIntoView({ block: "nearest", inline: "nearest" }));
      },
    });
  }
}

function backdropOf(scene: Scene | undefined, size: number): string | undefined {
  if (!scene?.background?.src) return undefined;
  const picture = `url("/${encodeURI(scene.background.src)}") 0 0 / 100% 100%`;
  return `--width: ${scene.width / size}; --height: ${scene.height / size}; background: ${picture}`;
}

function differs(shown: HTMLElement, next: HTMLElement): boolean {
  const isTypedIn = shown instanceof HTMLInputElement && shown.value !== shown.defaultValue;
  return !isTypedIn && !shown.isEqualNode(next);
}

function hintFor(tokens: TokenDocument[]): string {
  if (tokens.length > 0) return "Drag to move. Click to select, or press T to target. Shift picks several.";
  return game.user.isGM
    ? "Drag an actor here to place a token."
    : "You can see no token. You see through a token of your own that has vision.";
}

/** A GM is shown every token, so that those out of view can still be worked on. */
function isListed({ object, hidden }: TokenDocument): boolean {
  return game.user.isGM || (canvas.ready ? !!object?.visible : !hidden);
}
