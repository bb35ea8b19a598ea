import { isFaction, isItem } from "../../../engine";
import { foundryItem, templatePath, viewer, world } from "../../../foundry";
import {
  acceptDrops,
  type Control,
  type NumberView,
  numberView,
  Panel,
  saveControl,
  type SorceriesWindow,
  unsavedIn,
} from "../../../ui";
import { currentPlace, findPlace, type Place, turfOf, worldPlaces } from "../seizing/places";
import { POOLS } from "../seizing/rules";
import { goTo, goToNewPlace, refill } from "../setup/places";
import { localize, refuse } from "../strings";

interface PlacesView {
  places: (Pick<Place, "name" | "img"> & {
    uuid: string;
    isCurrent: boolean;
    pool: NumberView;
    max: number;
    turf?: string;
  })[];
  kinds: { kind: string; size: number; label: string }[];
}

function placeAt(element: HTMLElement): Place | undefined {
  return findPlace(world, element.closest<HTMLElement>("li[data-key]")?.dataset.key ?? "");
}

/** Where a GM says which place is current, and keeps its pool. */
export class PlacesPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "sorceries-street-places",
    classes: ["street", "panel", "places-panel"],
    position: { width: 500 },
    window: { title: "SORCERIES.street.places.title" },
    actions: {
      async makeCurrent(_event: PointerEvent, button: HTMLElement): Promise<void> {
        const place = placeAt(button);
        if (place) await goTo(place);
      },
      async refill(_event: PointerEvent, button: HTMLElement): Promise<void> {
        const place = placeAt(button);
        if (place) await refill(place);
      },
      async improvise(event: PointerEvent, button: HTMLElement): Promise<void> {
        if (event.detail > 1) return;
        await goToNewPlace(localize(`places.improvised.${button.dataset.kind}`), Number(button.dataset.size));
      },
    },
  };
  static override PARTS = { panel: { template: templatePath("street/places") } };

  /** Redraws whatever says which place is current, or whose turf it is. */
  static showCurrent(): void {
    PlacesPanel.redraw();
    for (const place of worldPlaces(world)) foundryItem(place)?.render();
  }

  static watch(): void {
    const redraw = (item: unknown): void => (isFaction(item) ? PlacesPanel.showCurrent() : PlacesPanel.redraw());
    Hooks.on("createItem", redraw);
    Hooks.on("updateItem", redraw);
    Hooks.on("deleteItem", redraw);
  }

  protected override async view(): Promise<PlacesView> {
    const current = currentPlace(world);
    return {
      places: worldPlaces(world).map((place) => ({
        uuid: place.uuid,
        name: place.name,
        img: place.img,
        isCurrent: place === current,
        pool: numberView(place, "system.pool.value", localize("places.leftIn", { name: place.name })),
        turf: turfOf(viewer, place),
        max: place.system.pool.max,
      })),
      kinds: Object.entries(POOLS).map(([kind, size]) => ({ kind, size, label: localize(`places.kinds.${kind}`) })),
    };
  }

  protected override async changed(control: Control): Promise<void> {
    const place = placeAt(control);
    if (place) await saveControl({ document: place, render: () => this.render() }, control);
  }

  protected override async _preClose(...args: Parameters<SorceriesWindow["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    for (const control of unsavedIn(this.element)) void this.changed(control);
  }

  protected override async _onFirstRender(...args: Parameters<SorceriesWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    acceptDrops(this.element, (dropped) => (isItem(dropped, "streetPlace") ? goTo(dropped) : refuse("notAPlace")));
  }
}
