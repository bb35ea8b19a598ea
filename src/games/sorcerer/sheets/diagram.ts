// A picture on which people, places and things are dragged about: a sorcerer's diagram, or a relationship map.
import * as v from "valibot";
import { canSee, type Doc, isDoc, LINKED, observersOf, publicImage, publicName, thoseAwareOf } from "../../../engine";
import { viewer, world } from "../../../foundry";
import {
  acceptDrops,
  ActionMenu,
  foldersWith,
  holdStill,
  inPacks,
  isElement,
  receiveEach,
  rewriteList,
  rowsToDrop,
  rowsView,
  type Sheet,
  showWhenSaved,
} from "../../../ui";
import { freeSpot, inside, type Spot } from "../diagram-spots";
import { localize, refuse, refuseShared } from "../strings";
import type { SelectOptions } from "./parts";

const Nodes = v.array(v.looseObject({ id: v.string(), name: v.string(), x: v.number(), y: v.number() }));
const Dropped = v.object({ uuid: v.string(), name: v.string() });
const STEP = 4;
const USUAL_SPOT = { x: 50, y: 22 };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

type DiagramEntry = v.InferOutput<typeof Nodes>[number];

interface Tie {
  from: string;
  to: string;
  name: string;
}

/** The context for the `sorcerer/diagram` partial. */
export interface DiagramView {
  nodes: DiagramEntry[];
  /** Each runs from `a` to `b`, with its name at the middle. */
  lines: (Spot & { name: string; a: DiagramEntry; b: DiagramEntry })[];
  names: SelectOptions;
}

export function diagramView(sheet: Sheet, ties: readonly Tie[] = []): DiagramView {
  const nodes = v.parse(Nodes, rowsView(sheet.document, "diagram"));
  const lines = ties.flatMap(({ from, to, name }) => {
    const [a, b] = [from, to].map((end) => nodes.find(({ id }) => id === end));
    return a && b ? [{ name, a, b, x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }] : [];
  });
  return { nodes, lines, names: { "": "—", ...Object.fromEntries(nodes.map(({ id, name }) => [id, name])) } };
}

const listening = new WeakSet<HTMLElement>();

/** Entries move by dragging, by a click on one and then on its new place, or by arrow key. Actors, items and journal entries can be dropped in. */
export function listenToDiagram(sheet: Sheet): void {
  const picture = sheet.element.querySelector<HTMLElement>(".diagram");
  if (!picture || listening.has(picture)) return;
  listening.add(picture);
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return inside((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  };
  const nodeAt = ({ target }: Event): HTMLElement | null =>
    sheet.isEditable && isElement(target) ? target.closest("[data-node]") : null;
  const move = ({ dataset }: HTMLElement, to: (from: Spot) => Spot): Promise<void> =>
    rewriteList(sheet.document, "diagram", (rows) =>
      v.parse(Nodes, rows).map((each) => (each.id === dataset.node ? { ...each, ...to(each) } : each)),
    );

  // The press takes the focus from the entry before the click arrives.
  let picked: HTMLElement | null = null;
  picture.addEventListener("click", (event) => {
    if (picked && sheet.isEditable) void move(picked, () => spotOf(event));
    picked = null;
  });
  picture.addEventListener("pointerdown", (event) => {
    const node = nodeAt(event);
    picked = node ? null : picture.querySelector("[data-node]:focus");
    if (!node) return;
    node.focus();
    void holdStill(node, async () => {
      const spot = await follow(node, event.pointerId, spotOf);
      if (spot) await showWhenSaved(sheet, node, () => move(node, () => spot));
    });
  });
  picture.addEventListener("keydown", (event) => {
    const [node, step] = [nodeAt(event), ARROWS[event.key]];
    if (!node || !step) return;
    event.preventDefault();
    // Foundry would pan the map.
    event.stopPropagation();
    void move(node, ({ x, y }) => inside(x + step[0], y + step[1]));
  });
  acceptDrops(picture, (dropped, event) => {
    if (!sheet.isEditable) refuseShared("refusals.notEditable", { name: sheet.document.name });
    return placeDropped(sheet, dropped, spotOf(event));
  });
}

function placeDropped(sheet: Sheet, dropped: unknown, near: Spot): Promise<void> {
  return receiveEach(dropped, (each) => {
    const { uuid, name } = v.is(Dropped, each) ? each : refuse("notForDiagram");
    return placeEntry(sheet, { name, kind: kindOf(each), uuid }, near);
  });
}

function placeEntry({ document }: Sheet, entry: Record<"name" | "kind" | "uuid", string>, near: Spot): Promise<void> {
  return rewriteList(document, "diagram", (rows) => [
    ...rows,
    { id: foundry.utils.randomID(8), ...entry, ...freeSpot(v.parse(Nodes, rows), near) },
  ]);
}

/** The sheet action that adds a blank entry. */
export async function addEntry(this: Sheet): Promise<void> {
  if (this.isEditable) await placeEntry(this, { name: "", kind: "person", uuid: "" }, USUAL_SPOT);
}

/** The sheet action that adds an entry for a document, or for each in a folder, as a drop would. */
export async function linkEntry(this: Sheet): Promise<void> {
  // Players have no list of scenes, whose names can be secrets.
  const names = LINKED.filter((name) => name !== "Scene" || game.user.isGM);
  const documents = names.flatMap((name): Doc[] => world.all(name));
  const known = documents.filter((each) => canSee(viewer, thoseAwareOf(each)));
  const entries = known.map((each) => {
    const name = isDoc(each, "Actor") && !canSee(viewer, observersOf(each)) ? publicName(world, each) : each.name;
    const img = isDoc(each, "Actor") ? publicImage(world, each) : isDoc(each, "Item") && each.img;
    const run = (): Promise<void> => placeEntry(this, { name, kind: kindOf(each), uuid: each.uuid }, USUAL_SPOT);
    return { name, img: img || "systems/sorceries/icons/core/quill-ink.svg", run };
  });
  const others = [names.flatMap(inPacks), names.flatMap((name) => foldersWith(name))].flatMap((list) =>
    rowsToDrop(list, (picked) => placeDropped(this, picked, USUAL_SPOT)),
  );
  if (this.isEditable) await ActionMenu.open(localize("sheet.linkEntry"), "sorcerer", [...entries, ...others]);
}

function kindOf(dropped: unknown): string {
  if (dropped instanceof Actor) return "person";
  return dropped instanceof Item ? "thing" : "place";
}

/** Has an entry follow the pointer. Resolves to where it was let go, if it moved. */
function follow(node: HTMLElement, pointer: number, spotOf: (event: MouseEvent) => Spot): Promise<Spot | undefined> {
  let spot: Spot | undefined;
  const onMove = (event: PointerEvent): void => {
    spot = spotOf(event);
    node.style.cssText = `--x: ${spot.x}; --y: ${spot.y}`;
  };
  node.setPointerCapture(pointer);
  node.addEventListener("pointermove", onMove);
  return new Promise((resolve) => {
    const onRelease = (): void => {
      node.removeEventListener("pointermove", onMove);
      resolve(spot);
    };
    node.addEventListener("lostpointercapture", onRelease, { once: true });
  });
}
