import { isItem } from "../../../core/items";
import type { Control } from "../../../core/sheets/controls";
import { acceptDrops } from "../../../core/sheets/drop";
import { numberView } from "../../../core/sheets/numbers";
import { Panel } from "../../../core/sheets/panel";
import { saveControl } from "../../../core/sheets/saving";
import { unsavedIn } from "../../../core/sheets/unsaved";
import { SorceriesWindow } from "../../../core/sheets/window";
import { templatePath } from "../../../core/templates";
import { currentPlace, findPlace, type Place, registerCurrentPlace, worldPlaces } from "../places";
import { POOLS } from "../rules/seizing";
import { deny, say } from "../words";
import { goTo, goToNewPlace, refillInTurn } from "./place-buttons";

function placeAt(element: HTMLElement): Place | null {
  return findPlace(element.closest<HTMLElement>("[data-key]")?.dataset.key ?? "");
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
        if (place) await refillInTurn(place);
      },
      async improvise(event: PointerEvent, button: HTMLElement): Promise<void> {
        if (event.detail > 1) return;
        await goToNewPlace(say(`places.improvised.${button.dataset.kind}`), Number(button.dataset.size));
      },
    },
  };
  static override PARTS = { panel: { template: templatePath("street/places") } };

  /** Keeps the panel, and the sheets that say which place is current, up to date. */
  static watch(): void {
    const redraw = (): void => PlacesPanel.redraw();
    registerCurrentPlace(() => {
      redraw();
      for (const place of worldPlaces()) place.render();
    });
    Hooks.on("createItem", redraw);
    Hooks.on("updateItem", redraw);
    Hooks.on("deleteItem", redraw);
  }

  protected override async view(): Promise<object> {
    const current = currentPlace();
    return {
      places: worldPlaces().map((place) => ({
        uuid: place.uuid,
        name: place.name,
        img: place.img,
        isCurrent: place === current,
        pool: numberView(place, "system.pool.value", say("places.leftIn", { name: place.name })),
        max: place.system.pool.max,
      })),
      kinds: Object.entries(POOLS).map(([kind, size]) => ({ kind, size, label: say(`places.kinds.${kind}`) })),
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
    acceptDrops(this.element, (dropped) => (isItem(dropped, "streetPlace") ? goTo(dropped) : deny("notAPlace")));
  }
}
