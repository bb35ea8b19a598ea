import { pressActButton } from "./buttons/act-button";
import { type Context, SorceriesWindow } from "./forms/window";
import { openLinked } from "./open-sheet";
import { noteReading, redrawIfBehind } from "./world-changes";

interface PanelClass {
  new (): Panel;
  DEFAULT_OPTIONS: Record<string, unknown>;
}

function opened({ DEFAULT_OPTIONS }: PanelClass): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(String(DEFAULT_OPTIONS.id));
}

/** A window of which there is only one. Its `DEFAULT_OPTIONS` give its `id`. */
export abstract class Panel extends SorceriesWindow {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    actions: {
      act: (event: PointerEvent, button: HTMLElement): Promise<void> => pressActButton(event, button, null),
      openLinked,
    },
  };

  static async open(this: PanelClass): Promise<void> {
    await (opened(this) ?? new this()).render({ force: true });
  }

  /** Does nothing while it is closed. */
  static redraw(this: PanelClass): void {
    void opened(this)?.render();
  }

  protected override _prepareContext(): Promise<Context> {
    noteReading(this);
    return super._prepareContext();
  }

  protected override async _onFirstRender(...args: Parameters<SorceriesWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    redrawIfBehind(this);
  }
}
