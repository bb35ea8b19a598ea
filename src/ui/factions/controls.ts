// What a GM does to a faction, from its sheet or from the panel.
import {
  type ClockView,
  type Doc,
  type Faction,
  isDoc,
  isRevealed,
  linkable,
  type LinkKind,
  localize,
  newLink,
  OWNERSHIP,
  storedValue,
  topicKey,
} from "../../engine";
import { saveInTurn, world } from "../../foundry";
import { FormDialog } from "../forms/form-dialog";
import { lookOf } from "../games/game";
import { rewriteList } from "../sheets/rows";

export function toggleRevealed(faction: Faction): Promise<void> {
  return saveInTurn(faction, () => ({
    "ownership.default": isRevealed(faction) ? OWNERSHIP.NONE : OWNERSHIP.LIMITED,
  }));
}

export function addLink(faction: Faction, target: Doc | null): Promise<void> {
  return rewriteList(faction, "links", (links) => [...links, newLink(world, faction, target)]);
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
  for (const { value } of options) if (picked.includes(value)) await addLink(faction, world.find(value));
}

/** Gives a clock the choices of its buttons. A segment fills the dial up to itself, or empties if it is the last filled. */
export function withButtons(faction: Faction, clock: ClockView): ClockView & { less?: string; more?: string } {
  if (!game.user.isGM || faction.pack) return clock;
  const { reference, ticks, dial } = clock;
  const moving = (by: number): string => JSON.stringify({ clocks: [reference], by, game: lookOf(faction) });
  const segments = dial.segments.map((segment, place) => ({ ...segment, choices: moving(place + 1 - ticks || -1) }));
  return { ...clock, dial: { ...dial, segments }, less: moving(-1), more: moving(1) };
}
