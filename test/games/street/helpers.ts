// What Sorcery Street's tests in Node share, besides the people of test/e2e/street/cast.ts.
import { turnView } from "../../../src/games/street/turns/turns.ts";
import { GRIMOIRE } from "../../e2e/street/cast.ts";
import type { Card, Fight, Seat } from "../../memory/index.ts";

/** Gives an actor a new spell, and gives its uuid. */
export function learn(gm: Seat, actor: string, system: object): Promise<string> {
  return gm.createIn(actor, "Item", { name: "Spark", type: "streetSpell", system: { grimoire: GRIMOIRE, ...system } });
}

/** The steps of a card that stand, and are of this action. */
export function stepsOf(card: Card, action: string) {
  return card.record.steps.filter((step) => step.action === action && step.state !== "void");
}

/** How many catastrophes a card quotes. */
export function catastrophesOn(card: Card): number {
  return card.html.match(/<blockquote/g)?.length ?? 0;
}

/** What the sheet and the tracker say is left of this actor's turn. */
export function turnLeft(fight: Fight, actor: string): string {
  return turnView(fight.combatantOf(actor)).text;
}
