import { allGames, type Game } from "../game";
import { openSheet } from "../sheets/open";

/** The character whose sheet a game's tour walks through. */
export function tourGuide({ playable }: Game): Actor.Implementation | undefined {
  const mine = game.actors.filter((actor) => actor.isOwner && playable.includes(actor.type));
  return mine.find(({ type, items }) => type === playable[0] && items.size > 0) ?? mine[0];
}

export function registerTours(): void {
  for (const each of allGames()) {
    class SheetTour extends foundry.nue.Tour {
      override get canStart(): boolean {
        return tourGuide(each) !== undefined;
      }

      protected override async _preStep(): Promise<void> {
        await super._preStep();
        if (!document.querySelector(`.actor-sheet.${each.id}`)) await openSheet(tourGuide(each));
      }

      /** A character may lack what a step points at, such as a spell. */
      protected override _getTargetElement(selector: string): HTMLElement | null {
        const sheet = document.querySelector<HTMLElement>(`.actor-sheet.${each.id}`);
        return sheet?.querySelector(selector) ?? sheet;
      }
    }
    const strings = `SORCERIES.${each.id}`;
    const steps = Object.entries(each.tour).map(([id, selector]) => {
      return { id, selector, title: `${strings}.tour.${id}.title`, content: `${strings}.tour.${id}.text` };
    });
    const config = { namespace: "sorceries", id: each.id, title: `${strings}.name`, description: `${strings}.pitch` };
    game.tours.register("sorceries", each.id, new SheetTour({ ...config, steps, display: true }));
  }
}

export async function startTour({ id }: Game): Promise<void> {
  const tour = game.tours.get(`sorceries.${id}`);
  if (!tour?.canStart) return;
  // Foundry runs its own tour in a new world, and refuses two at once.
  for (const other of game.tours.contents) if (other.status === "in-progress") other.exit();
  await tour.start();
}
