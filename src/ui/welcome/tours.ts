import { playableTypes } from "../../engine";
import { askChore, foundryActor, practiceCharacter } from "../../foundry";
import { allGames, type Game } from "../games/game";
import { openSheet } from "../open-sheet";

/** The character whose sheet a game's tour walks through: a player's own, or a GM's practice copy. */
function tourGuide(owner: Game): Actor.Implementation | undefined {
  if (game.user.isGM) return foundryActor(practiceCharacter(owner)) ?? undefined;
  const mine = game.actors.filter((actor) => actor.isOwner && playableTypes(owner).includes(actor.type));
  return mine.find((actor) => actor === game.user.character) ?? mine[0];
}

export function registerTours(): void {
  for (const each of allGames()) {
    class SheetTour extends foundry.nue.Tour {
      override get canStart(): boolean {
        return game.user.isGM || tourGuide(each) !== undefined;
      }

      protected override async _preStep(): Promise<void> {
        await super._preStep();
        if (game.user.isGM && !tourGuide(each)) await askChore({ task: "practice", game: each.id });
        await openSheet(tourGuide(each));
      }

      /** A character may lack what a step points at, such as a spell. */
      protected override _getTargetElement(selector: string): HTMLElement | null {
        const sheet = tourGuide(each)?.sheet;
        if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return null;
        return sheet.element.querySelector(selector) ?? sheet.element;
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
