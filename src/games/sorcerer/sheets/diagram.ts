// A picture on which people, places and things are dragged about: a sorcerer's diagram, or a relationship map.
import * as v from "valibot";
import { storedList } from "../../../core/ledger/values";
import { updatePaths } from "../../../core/lookup";
import { isElement } from "../../../core/sheets/controls";
import type { Sheet } from "../../../core/sheets/document-sheet";
import { acceptDrops } from "../../../core/sheets/drop";
import { addRow } from "../../../core/sheets/rows";
import { deny } from "../words";

const PATH = "system.diagram";
const Nodes = v.array(v.looseObject({ id: v.string(), name: v.string(), x: v.number(), y: v.number() }));
const Dropped = v.object({ uuid: v.string(), name: v.string() });
const STEP = 4;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

type Spot = { x: number; y: number };

function inside(x: number, y: number): Spot {
  const held = (value: number): number => Math.round(Math.min(94, Math.max(6, value)));
  return { x: held(x), y: held(y) };
}

function nodesOf({ document }: Sheet): v.InferOutput<typeof Nodes> {
  return v.parse(Nodes, storedList(document, PATH));
}

/** The context for the `sorcerer/diagram` partial. */
export function diagramView(sheet: Sheet, ties: readonly { from: string; to: string; name: string }[] = []): object {
  const nodes = nodesOf(sheet);
  const lines = ties.flatMap(({ from, to, name }) => {
    const [a, b] = [from, to].map((end) => nodes.find(({ id }) => id === end));
    return a && b ? [{ name, a, b, x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }] : [];
  });
  return { nodes, lines, names: { "": "—", ...Object.fromEntries(nodes.map(({ id, name }) => [id, name])) } };
}

const listening = new WeakSet<HTMLElement>();

/** Entries move by pointer or by arrow key. Actors, items and journal entries can be dropped in. */
export function listenToDiagram(sheet: Sheet): void {
  const picture = sheet.element.querySelector<HTMLElement>(".diagram");
  if (!picture || !sheet.isEditable || listening.has(picture)) return;
  listening.add(picture);
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return inside((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  };
  const nodeAt = ({ target }: Event): HTMLElement | null => (isElement(target) ? target.closest("[data-node]") : null);
  const move = (node: HTMLElement, to: (from: Spot) => Spot): void => {
    const nodes = nodesOf(sheet).map((each) => (each.id === node.dataset.node ? { ...each, ...to(each) } : each));
    void updatePaths(sheet.document, { [PATH]: nodes });
  };

  let dragged: HTMLElement | null = null;
  let hasMoved = false;
  let last: Spot = { x: 50, y: 50 };
  picture.addEventListener("pointerdown", (event) => {
    [dragged, hasMoved] = [nodeAt(event), false];
    dragged?.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!dragged) return;
    [last, hasMoved] = [spotOf(event), true];
    dragged.style.cssText = `--x: ${last.x}; --y: ${last.y}`;
  });
  picture.addEventListener("lostpointercapture", () => {
    if (dragged && hasMoved) move(dragged, () => last);
    dragged = null;
  });
  picture.addEventListener("keydown", (event) => {
    const [node, step] = [nodeAt(event), ARROWS[event.key]];
    if (!node || !step) return;
    event.preventDefault();
    // Foundry would pan the map.
    event.stopPropagation();
    move(node, ({ x, y }) => inside(x + step[0], y + step[1]));
  });
  picture.addEventListener("dragover", (event) => (last = spotOf(event)));
  acceptDrops(picture, (dropped) => {
    const kind = dropped instanceof Actor ? "person" : dropped instanceof Item ? "thing" : "place";
    const { uuid, name } = v.is(Dropped, dropped) ? dropped : deny("notForDiagram");
    return addRow(sheet, "diagram", { id: foundry.utils.randomID(8), name, kind, uuid, ...last });
  });
}
