// What a GM does to a faction, from its sheet or from the panel.
import {
  type ClockView,
  type Faction,
  isDoc,
  isRevealed,
  linkable,
  LINKED,
  type LinkKind,
  linkKindOf,
  localize,
  newLink,
  OWNERSHIP,
  storedValue,
  topicKey,
} from "../../engine";
import { isEngineDoc, saveInTurn, world } from "../../foundry";
import { ActionMenu } from "../action-menu";
import { FormDialog } from "../forms/form-dialog";
import { lookOf } from "../games/game";
import { receiveEach } from "../sheets/drop";
import { foldersWith, inPacks, rowsToDrop } from "../sheets/in-reach";
import { rewriteList } from "../sheets/rows";

export function toggleRevealed(faction: Faction): Promise<void> {
  return saveInTurn(faction, () => ({
    "ownership.default": isRevealed(faction) ? OWNERSHIP.NONE : OWNERSHIP.LIMITED,
  }));
}

/** Links a document, or all that is in a folder. */
export function addLinks(faction: Faction, dropped: unknown): Promise<void> {
  return receiveEach(dropped, (each) =>
    rewriteList(faction, "links", (links) => [...links, newLink(world, faction, isEngineDoc(each) ? each : null)]),
  );
}

/** Offers the compendia's entries that could be dropped on a faction, and then the folders. */
export function pickFromPacks(faction: Faction): Promise<void> {
  const fits =
    (name: string) =>
    ({ type }: { type?: string }): boolean =>
      !!linkKindOf(name, type);
  const lists = [
    LINKED.flatMap((name) => inPacks(name).filter(fits(name))),
    LINKED.flatMap((name) => foldersWith(name, fits(name))),
  ];
  const rows = lists.flatMap((list) => rowsToDrop(list, (picked) => addLinks(faction, picked)));
  return ActionMenu.open(localize("sheet.addTo", { name: faction.name }), lookOf(faction), rows);
}

export async function pickLinks(faction: Faction, kind: LinkKind): Promise<void> {
  const options = linkable(world, faction, kind).map((each) => {
    const img = storedValue(each, "img");
    return {
      value: each.uuid,
      label: each.name,
      img: typeof img === "string" ? img : null,
      isCharacter: isDoc(each, "Actor"),
    };
  });
  const [label, empty] = [localize(`factions.groups.${kind}`), localize("factions.nothingToLink")];
  const values = await FormDialog.showDialog({
    help: topicKey("factions"),
    title: faction.name,
    confirm: localize("factions.link"),
    theme: lookOf(faction),
    values: { links: [] },
    fields: () => [{ name: "links", label, type: "pick", many: true, options, empty }],
    preview: () => ({}),
  });
  const picked: unknown[] = [values?.links].flat();
  for (const { value } of options) if (picked.includes(value)) await addLinks(faction, world.find(value));
}

/** Gives a clock the choices of its buttons. A segment fills the dial up to itself, or empties if it is the last filled. */
export function withButtons(faction: Faction, clock: ClockView): ClockView & { less?: string; more?: string } {
  if (!game.user.isGM || faction.pack) return clock;
  const { reference, ticks, dial } = clock;
  const moving = (by: number): string => JSON.stringify({ clocks: [reference], by, game: lookOf(faction) });
  const segments = dial.segments.map((segment, place) => ({ ...segment, choices: moving(place + 1 - ticks || -1) }));
  return { ...clock, dial: { ...dial, segments }, less: moving(-1), more: moving(1) };
}
