import {
  allGameRules,
  findActor,
  type ItemDoc,
  itemTraits,
  localize,
  newPartyStash,
  PARTY_STASH,
  refuse,
} from "../../engine";
import { templatePath, world } from "../../foundry";
import { openSheet } from "../open-sheet";
import { type PublicView, SorceriesActorSheet } from "../sheets/actor-sheet";
import { type RichTextView, richTextView } from "../sheets/document-sheet";
import { printEntry, type ThingRow, thingRow } from "../sheets/item-views";
import type { PrintView } from "../sheets/print-view";

function isItemType(type: string): type is Item.SubType {
  return type in CONFIG.Item.dataModels;
}

export class StashSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS: Record<string, unknown> = { position: { width: 520, height: 560 } };
  static override PARTS = { sheet: { template: templatePath("core/stash") } };

  protected override readonly itemTypes = allGameRules()
    .flatMap(({ itemTypes }) => Object.keys(itemTypes))
    .filter(isItemType)
    .filter((type) => itemTraits(type).possession);

  protected override publicView(): PublicView {
    return { subtitle: "", text: "" };
  }

  get #things(): ItemDoc[] {
    return this.character.items.contents.toSorted((a, b) => a.sort - b.sort);
  }

  protected override async view(): Promise<{ things: ThingRow[]; notes: RichTextView }> {
    return { things: this.#things.map((item) => thingRow(item)), notes: await richTextView(this, "system.notes") };
  }

  protected override printView(): PrintView {
    const entries = this.#things.map((item) => printEntry(item, thingRow(item).tags));
    return { sections: [{ title: localize("things.title"), entries }], hasOwnGear: true };
  }
}

/** Opens the party's stash. A GM's click makes it if there is none. */
export async function openStash(): Promise<void> {
  if (!world.find(PARTY_STASH)) {
    if (!game.user.isGM) refuse("things.noStash");
    await world.create("Actor", null, [newPartyStash()]);
  }
  await openSheet(findActor(world, PARTY_STASH));
}
