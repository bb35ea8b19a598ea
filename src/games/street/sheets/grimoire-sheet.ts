import {
  copyOf,
  findDoc,
  isDoc,
  isItem,
  OWNERSHIP,
  owns,
  rangeText,
  type RollTableDoc,
  splitUuid,
  storedNumber,
  type TableResultDoc,
} from "../../../engine";
import { inTurn, saveInTurn, templatePath, updatePaths, viewer, world } from "../../../foundry";
import {
  acceptDrops,
  allowDrags,
  type CarriedView,
  carriedView,
  type ItemRow,
  itemRow,
  openSheet,
  pressCarriedButton,
  receiveEach,
  SorceriesItemSheet,
} from "../../../ui";
import type { Spell } from "../characters";
import { catastropheRows, readCatastrophes, tableOf } from "../grimoires/catastrophes";
import { asGrimoire, type Grimoire, mayRead } from "../grimoires/grimoires";
import { tollText } from "../grimoires/tolls";
import { localize, refuse, refuseShared } from "../strings";
import { spellTags } from "./options";
import { pickSpells, pickTable } from "./picker";
import { editToll } from "./toll-editor";

const RIGHTS = "ownership.default";
const ROW_CARRIER = { game: "street", triggers: ["user", "targets"], img: null } as const;

/** A spell that has been deleted keeps its number in the list. */
type ListedSpell = Partial<ItemRow> & { uuid: string; number: number; name: string };

interface TableView {
  uuid: string;
  name: string;
  entries: { title: string; paragraphs: string[]; range: string; uuid: string; tags: string[]; carried: CarriedView }[];
  /** A compendium's table can't be edited from here. */
  isShipped: boolean;
  mayOpen: boolean;
}

interface GrimoireView {
  offer: { isOn: boolean } | false;
  spells: ListedSpell[];
  table: TableView | null;
}

export class StreetGrimoireSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/grimoire") } };
  static override DEFAULT_OPTIONS = {
    position: { width: 560, height: 660 },
    actions: {
      async toggleOffered(this: StreetGrimoireSheet): Promise<void> {
        const { NONE, OBSERVER } = OWNERSHIP;
        if (game.user.isGM) await saveInTurn(this.document, () => ({ [RIGHTS]: this.#isOffered ? NONE : OBSERVER }));
      },
      async carried(this: StreetGrimoireSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const row = editableRowAt(button);
        if (row) await pressCarriedButton(event, button, row, { ...ROW_CARRIER, name: row.name });
        await this.render();
      },
      async editToll(this: StreetGrimoireSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const row = editableRowAt(button);
        if (row) await editToll(row);
        await this.render();
      },
      async pickSpells(this: StreetGrimoireSheet): Promise<void> {
        for (const picked of await pickSpells()) await this.#receiveAll(picked);
      },
      async pickTable(this: StreetGrimoireSheet): Promise<void> {
        for (const table of await pickTable()) await this.#receiveAll(table);
      },
      async unlink(this: StreetGrimoireSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const grimoire = this.#grimoire;
        const uuid = button.closest<HTMLElement>("[data-key]")?.dataset.key;
        if (!this.isEditable) return;
        await saveInTurn(grimoire, () => {
          const { spells, catastrophes } = grimoire.system;
          return {
            system: uuid === catastrophes ? { catastrophes: "" } : { spells: spells.filter((each) => each !== uuid) },
          };
        });
      },
    },
  };

  get #grimoire(): Grimoire {
    return asGrimoire(this.document);
  }

  override get isVisible(): boolean {
    return super.isVisible || mayRead(viewer, this.document.uuid);
  }

  get #isOffered(): boolean {
    return storedNumber(this.#grimoire, RIGHTS) >= OWNERSHIP.OBSERVER;
  }

  protected override async view(): Promise<GrimoireView> {
    const { spells } = this.#grimoire.system;
    const table = await tableOf(world, this.#grimoire);
    return {
      offer: game.user.isGM && !this.document.pack && !this.document.parent && { isOn: this.#isOffered },
      spells: await Promise.all(spells.map(spellRow)),
      table: table && tableView(table, this.isEditable),
    };
  }

  protected override async _onFirstRender(...args: Parameters<SorceriesItemSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    allowDrags(this.element);
    acceptDrops(this.element, (dropped) => this.#receiveAll(dropped));
  }

  #receiveAll(dropped: unknown): Promise<void> {
    return receiveEach(dropped, (each) => inTurn(this.document.uuid, () => this.#receive(each)));
  }

  async #receive(dropped: unknown): Promise<void> {
    const grimoire = this.#grimoire;
    if (isItem(dropped, "streetSpell") && grimoire.system.spells.includes(dropped.uuid)) return;
    if (!this.isEditable) refuseShared("refusals.notEditable", { name: grimoire.name });
    if (isDoc(dropped, "RollTable")) {
      if (!readCatastrophes(world, dropped)) refuse("badTable", { name: dropped.name });
      await updatePaths(grimoire, { system: { catastrophes: dropped.uuid } });
    } else if (isItem(dropped, "streetSpell")) {
      const uuid = await adoptSpell(dropped, grimoire);
      await updatePaths(grimoire, { system: { spells: [...grimoire.system.spells, uuid] } });
    } else {
      refuse("notForGrimoire");
    }
  }
}

/** A loose spell joins the grimoire. One that belongs elsewhere is copied, so that its first home keeps it. */
async function adoptSpell(spell: Spell, grimoire: Grimoire): Promise<string> {
  const isLoose = !spell.pack && !spell.actor && owns(viewer.user, spell) && !spell.system.grimoire;
  if (isLoose) await updatePaths(spell, { system: { grimoire: grimoire.uuid } });
  // A player can't make world items, so theirs lists the original.
  if (spell.system.grimoire === grimoire.uuid || !game.user.isGM) return spell.uuid;
  const source = copyOf(world, spell, { grimoire: grimoire.uuid, prepared: false, used: false });
  const _id = world.newId();
  await world.create("Item", null, [{ ...source, _id, ownership: { default: OWNERSHIP.NONE } }]);
  return world.find(`Item.${_id}`)?.uuid ?? spell.uuid;
}

/** Makes a blank grimoire for the GM to fill, which players can choose. */
export async function openNewGrimoire(): Promise<void> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await openSheet(
    await Item.implementation.create({ name: localize("sheet.newGrimoire"), type: "streetGrimoire", ownership }),
  );
}

async function spellRow(uuid: string, index: number): Promise<ListedSpell> {
  const spell: unknown = await world.load(uuid);
  const place = { uuid, number: index + 1 };
  if (!isItem(spell, "streetSpell")) return { ...place, name: localize("sheet.gone") };
  return { ...itemRow(spell, spellTags(spell)), ...place };
}

function mayEdit(table: RollTableDoc | null): boolean {
  return table !== null && !table.pack && table.testUserPermission(viewer.user, "OWNER");
}

function editableRowAt(button: HTMLElement): TableResultDoc | null {
  const uuid = button.closest<HTMLElement>("[data-result]")?.dataset.result ?? "";
  return mayEdit(findDoc(world, "RollTable", splitUuid(uuid).parent)) ? findDoc(world, "TableResult", uuid) : null;
}

function tableView(table: RollTableDoc, isEditable: boolean): TableView {
  const entries = catastropheRows(world, table).map(({ low, high, title, paragraphs, toll, result }) => {
    const tags = tollText(toll) ? [tollText(toll), localize(`toll.payers.${toll.hits}`)] : [];
    const carried = carriedView(result, ROW_CARRIER, isEditable && mayEdit(table));
    return { title, paragraphs, range: rangeText(low, high), uuid: result.uuid, tags, carried };
  });
  return {
    uuid: table.uuid,
    name: table.name,
    entries,
    isShipped: Boolean(table.pack),
    mayOpen: table.testUserPermission(viewer.user, "OBSERVER"),
  };
}
