// What all games need of the combat tracker and of the clock.
import { allGames, type Game, gameOf } from "./game";
import { holdsClaim } from "./ledger/claim";
import { type Change, create, set } from "./ledger/change";
import { storedValue } from "./ledger/values";
import { publicName, tokensOf } from "./public-face";

/** Whose turn structure a fight uses: the game with the most characters in it. */
export function gameOfFight(combat: Combat.Implementation): Game | undefined {
  const games = combat.combatants.map(({ actor }) => (actor ? gameOf(actor.type) : undefined));
  const count = (each: Game | undefined): number => (each ? games.filter((other) => other === each).length : 0);
  return games.toSorted((a, b) => count(b) - count(a))[0];
}

export function combatantIn(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
): Combatant.Implementation | undefined {
  return combat.combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** The actor's place in a fight that has begun. */
export function fighting(actor: Actor.Implementation): Combatant.Implementation | undefined {
  const begun = game.combats.filter((combat) => combat.started).toSorted((a, b) => Number(b.active) - Number(a.active));
  return begun.map((combat) => combatantIn(combat, actor)).find(Boolean);
}

/** Gives an actor a place in the turn order, joining the fight if need be, with or without a token. */
export function takePlace(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  initiative: number | null,
): Change {
  const combatant = combatantIn(combat, actor);
  if (combatant) return set(combatant, "initiative", initiative);
  const scene = storedValue(combat, "scene") ?? game.scenes.active?.id;
  const token = actor.token ?? tokensOf(actor).find(({ parent }) => parent?.id === scene);
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  return create("Combatant", combat, { name: publicName(actor), actorId: actor.id, initiative, ...place });
}

/** Sheets show the state of the fight, the tracker shows that of its actors, and Foundry redraws neither for the other. */
export function redrawWithFights(): void {
  const redraw = (combatant: Combatant.Implementation): void => combatant.actor?.render();
  const redrawAll = (combat: Combat.Implementation): void => combat.combatants.forEach(redraw);
  Hooks.on("createCombatant", redraw);
  Hooks.on("updateCombatant", redraw);
  Hooks.on("deleteCombatant", redraw);
  Hooks.on("updateCombat", redrawAll);
  Hooks.on("deleteCombat", redrawAll);
  Hooks.on("updateActor", (actor) => {
    if (game.combat && combatantIn(game.combat, actor)) void ui.combat.render();
  });
}

/** Lets each game act on what has run out, on the applier's tab alone, and one call at a time. */
export function watchTime(): void {
  let queue = Promise.resolve();
  const tick = (): void => {
    for (const each of allGames()) {
      queue = queue.then(() => (holdsClaim() ? each.timePassed?.() : undefined)).catch(console.error);
    }
  };
  Hooks.on("updateWorldTime", tick);
  Hooks.on("updateCombat", tick);
  Hooks.on("deleteCombat", tick);
}
