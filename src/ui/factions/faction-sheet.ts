import {
  CLOCK_SIZES,
  type Faction,
  factionView,
  isFaction,
  LINK_KINDS,
  localize,
  STANDINGS,
  storedList,
  ticksPath,
} from "../../engine";
import { reportRefusals, saveInTurn, templatePath, viewer, world } from "../../foundry";
import { allGames, lookOf, offeredGames } from "../games/game";
import { richTextView } from "../sheets/document-sheet";
import { acceptDrops } from "../sheets/drop";
import { SorceriesItemSheet } from "../sheets/item-sheet";
import { rowActions, rowsView } from "../sheets/rows";
import { addLinks, pickFromPacks, pickLinks, toggleRevealed, withButtons } from "./controls";

const LINK_ICONS = { person: "user", place: "location-dot", faction: "flag" };

export class FactionSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("core/faction") } };
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    classes: ["faction-sheet"],
    position: { width: 600 },
    actions: {
      ...rowActions,
      async reveal(this: FactionSheet): Promise<void> {
        if (this.#isKeeper) await toggleRevealed(this.#faction);
      },
      async pickLinks(this: FactionSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const kind = LINK_KINDS.find((each) => each === button.dataset.kind);
        if (kind && this.#isKeeper && event.detail < 2) await reportRefusals(() => pickLinks(this.#faction, kind));
      },
      async pickFromPacks(this: FactionSheet): Promise<void> {
        if (this.#isKeeper) await pickFromPacks(this.#faction);
      },
      async addClock(this: FactionSheet): Promise<void> {
        if (!this.#isKeeper) return;
        const clock = { id: world.newId(), name: localize("factions.newClock"), size: CLOCK_SIZES.usual };
        await saveInTurn(this.#faction, () => ({
          "system.clocks": [...storedList(this.#faction, "system.clocks"), { ...clock, revealed: false }],
          [ticksPath(clock.id)]: 0,
        }));
      },
    },
  };

  get #faction(): Faction {
    const faction: unknown = this.document;
    if (!isFaction(faction)) throw new TypeError("Expected a faction.");
    return faction;
  }

  /** A player who owns a faction still sees, and edits, nothing that is the GM's. */
  get #isKeeper(): boolean {
    return game.user.isGM && this.isEditable;
  }

  /** What a player sees goes by what has been revealed, whatever their rights. */
  protected override get showsOnlyPublic(): boolean {
    return false;
  }

  protected override async view(): Promise<object> {
    const [faction, isKeeper] = [this.#faction, this.#isKeeper];
    const shown = factionView(viewer, faction);
    const keyed = <Row extends { index: number }>(list: string, rows: Row[]): (Row & { rowKey?: string })[] => {
      const keys = rowsView(faction, list);
      return rows.map((row) => ({ ...row, rowKey: keys[row.index]?.rowKey }));
    };
    const links = keyed("links", shown.links);
    const games = offeredGames().map(({ id }) => [id, localize(`${id}.name`)] as const);
    return {
      ...shown,
      isKeeper,
      inWorld: !faction.pack,
      clocks: keyed("clocks", shown.clocks).map((clock) => withButtons(faction, clock)),
      sizes: CLOCK_SIZES,
      groups: LINK_KINDS.map((kind) => ({
        kind,
        icon: LINK_ICONS[kind],
        title: localize(`factions.groups.${kind}`),
        adds: localize(`factions.adds.${kind}`),
        links: links.filter((link) => link.kind === kind),
      })).filter((group) => isKeeper || group.links.length > 0),
      standings: Object.fromEntries(STANDINGS.map((id) => [id, localize(`factions.standings.${id}`)])),
      games: games.length > 1 && Object.fromEntries(games),
      secrets: game.user.isGM && (await richTextView(this, "system.notes")),
    };
  }

  protected override async _onFirstRender(...args: Parameters<SorceriesItemSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    acceptDrops(this.element, async (dropped) => {
      if (this.#isKeeper) await addLinks(this.#faction, dropped);
    });
  }

  protected override async _onRender(...args: Parameters<SorceriesItemSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    for (const { id } of allGames()) this.element.classList.toggle(id, id === lookOf(this.document));
  }
}
