import { rangeText } from "../../../core/importer/columns";
import { isItem } from "../../../core/items";
import { storedNumber } from "../../../core/ledger/values";
import { loadDocument } from "../../../core/lookup";
import { refuse } from "../../../core/refusal";
import { acceptDrops, allowDrags, copyOf, receiveEach } from "../../../core/sheets/drop";
import { SorceriesItemSheet } from "../../../core/sheets/item-sheet";
import { itemRow } from "../../../core/sheets/item-views";
import { inTurn, saveInTurn } from "../../../core/sheets/save-queue";
import { templatePath } from "../../../core/templates";
import type { Spell } from "../characters";
import { asGrimoire, entriesIn, type Grimoire, mayRead, readCatastrophes } from "../grimoires";
import { deny, say } from "../words";
import { spellTags } from "./options";

const RIGHTS = "ownership.default";

export class StreetGrimoireSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/grimoire") } };
  static override DEFAULT_OPTIONS = {
    position: { width: 560, height: 660 },
    actions: {
      async toggleOffered(this: StreetGrimoireSheet): Promise<void> {
        const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
        if (game.user.isGM) await saveInTurn(this.document, () => ({ [RIGHTS]: this.#isOffered ? NONE : OBSERVER }));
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
    return super.isVisible || mayRead(this.document.uuid);
  }

  get #isOffered(): boolean {
    return storedNumber(this.document, RIGHTS) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  protected override async view(): Promise<object> {
    const { spells, catastrophes } = this.#grimoire.system;
    const table = await loadDocument(catastrophes);
    return {
      offer: game.user.isGM && !this.document.pack && !this.document.parent && { isOn: this.#isOffered },
      spells: await Promise.all(spells.map(spellRow)),
      table: table instanceof RollTable && tableView(table),
    };
  }

  protected override async _onFirstRender(...args: Parameters<SorceriesItemSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    allowDrags(this.element);
    acceptDrops(this.element, (dropped) =>
      receiveEach(dropped, (each) => inTurn(this.document.uuid, () => this.#receive(each))),
    );
  }

  async #receive(dropped: unknown): Promise<void> {
    const grimoire = this.#grimoire;
    if (isItem(dropped, "streetSpell") && grimoire.system.spells.includes(dropped.uuid)) return;
    if (!this.isEditable) refuse("refusals.notEditable", { name: grimoire.name });
    if (dropped instanceof RollTable) {
      if (!readCatastrophes(dropped)) deny("badTable", { name: dropped.name });
      await grimoire.update({ system: { catastrophes: dropped.uuid } });
    } else if (isItem(dropped, "streetSpell")) {
      const uuid = await bind(dropped, grimoire);
      await grimoire.update({ system: { spells: [...grimoire.system.spells, uuid] } });
    } else {
      deny("notForGrimoire");
    }
  }
}

/** A loose spell joins the grimoire. One that belongs elsewhere is copied, so that its first home keeps it. */
async function bind(spell: Spell, grimoire: Grimoire): Promise<string> {
  const isLoose = !spell.pack && !spell.parent && spell.isOwner && !spell.system.grimoire;
  if (isLoose) await spell.update({ system: { grimoire: grimoire.uuid } });
  // A player can't make world items, so theirs lists the original.
  if (spell.system.grimoire === grimoire.uuid || !game.user.isGM) return spell.uuid;
  const source = copyOf(spell, { grimoire: grimoire.uuid, prepared: false, used: false });
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return (await Item.implementation.create({ ...source, ownership }))?.uuid ?? spell.uuid;
}

async function spellRow(uuid: string, index: number): Promise<object> {
  const spell = await loadDocument(uuid);
  const place = { uuid, number: index + 1 };
  if (!isItem(spell, "streetSpell")) return { ...place, name: say("sheet.gone") };
  return { ...itemRow(spell, spellTags(spell)), ...place };
}

function tableView(table: RollTable.Implementation): object {
  const entries = entriesIn(table).map(({ low, high, title, paragraphs }) => {
    return { title, paragraphs, range: rangeText(low, high) };
  });
  return { uuid: table.uuid, name: table.name, entries, mayOpen: table.testUserPermission(game.user, "OBSERVER") };
}
