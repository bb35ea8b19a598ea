// What all games need of the combat tracker and of the clock.
import { allGames, type Game, gameOf } from "./game";
import { type Change, create, set } from "./ledger/change";
import { holdsClaim } from "./ledger/claim";
import { storedValue } from "./ledger/values";
import { updatePaths } from "./lookup";
import { publicName, tokensOf, tokensOn } from "./public-face";
import { refuse, warn } from "./refusal";
import { FormDialog } from "./sheets/form-dialog";
import { t } from "./text";

const CHOSEN_GAME = "flags.sorceries.game";

/** The games that have characters in a fight, from the most to the fewest. */
export function gamesIn(combat: Combat.Implementation): Game[] {
  const each = combat.combatants.contents.flatMap(({ actor }) => (actor && gameOf(actor.type)) ?? []);
  const count = (one: Game): number => each.filter((other) => other === one).length;
  return [...new Set(each)].toSorted((a, b) => count(b) - count(a));
}

/** Whose turn structure a fight uses: the GM's choice, or else the game with the most characters in it. */
export function gameOfFight(combat: Combat.Implementation): Game | undefined {
  const games = gamesIn(combat);
  return games.find(({ id }) => id === storedValue(combat, CHOSEN_GAME)) ?? games[0];
}

/** Asks the GM, if the fight has more than one game in it. Gives `false` if they dismiss the question. */
export async function askWhoseTurns(combat: Combat.Implementation, { again = false } = {}): Promise<boolean> {
  const games = gamesIn(combat);
  if (games.length < 2 || (!again && storedValue(combat, CHOSEN_GAME))) return true;
  const options = games.map(({ id }) => ({ value: id, label: t(`${id}.name`), hint: t(`${id}.turnOrder`) }));
  const answer = await FormDialog.ask({
    title: t("fight.title"),
    confirm: t("fight.confirm"),
    values: { game: gameOfFight(combat)?.id },
    fields: () => [{ type: "choice", name: "game", label: t("fight.question"), options, stacked: true }],
    forecast: () => ({ notes: [t("fight.others")] }),
  });
  if (answer) await updatePaths(combat, { [CHOSEN_GAME]: answer.game });
  return answer !== null;
}

/** For a write to what is in `parent`, if that is a fight. Unless it is told a place, Foundry keeps the turn with whoever has it. */
export function turnOptions(parent: string): { combatTurn?: number } {
  const combat = game.combats.find(({ uuid }) => uuid === parent);
  return combat && combat.turn !== null && gameOfFight(combat)?.setsTurn ? { combatTurn: combat.turn } : {};
}

/** The default for an action's `combat` choice. */
export function fightInView(): { combat: string } {
  return { combat: game.combat?.uuid ?? "" };
}

export function findFight(uuid: string): Combat.Implementation {
  return game.combats.find((combat) => combat.uuid === uuid) ?? refuse("refusals.noFight");
}

export function combatantIn(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
): Combatant.Implementation | undefined {
  return combat.combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** The actor's places in all fights, whoever is looking at which: first those that have begun, then the active ones. */
export function placesOf(actor: Actor.Implementation): Combatant.Implementation[] {
  const rank = ({ started, active }: Combat.Implementation): number => 2 * Number(started) + Number(active);
  const fights = game.combats.contents.toSorted((a, b) => rank(b) - rank(a));
  return fights.flatMap((combat) => combatantIn(combat, actor) ?? []);
}

/** The actor's place in a fight that has begun. */
export function fighting(actor: Actor.Implementation): Combatant.Implementation | undefined {
  return placesOf(actor).find(({ parent }) => parent?.started);
}

/** Whether the turn has gone past this combatant in this round. */
export function hasHadTurn(combatant: Combatant.Implementation): boolean {
  const combat = combatant.parent;
  return combat !== null && combat.turns.indexOf(combatant) < (combat.turn ?? 0);
}

/** Gives an actor a place in the turn order, joining the fight if need be, with or without a token. */
export function takePlace(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  initiative: number | null,
): Change {
  const combatant = combatantIn(combat, actor);
  if (combatant) return set(combatant, "initiative", initiative);
  const scene = game.scenes.find(({ id }) => id === storedValue(combat, "scene"));
  const token = actor.token ?? (scene ? tokensOn(scene, actor) : tokensOf(actor))[0];
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  return create("Combatant", combat, { name: publicName(actor), actorId: actor.id, initiative, ...place });
}

/**
 * Whether a new combatant is only the token of someone who is in the fight already, with no token on that scene.
 * If so a GM's client gives the token to the place that they have, which a player may not do.
 */
export async function takesOverPlace({ parent, actor, token }: Combatant.Implementation): Promise<boolean> {
  const place = parent && actor && token?.actorLink && combatantIn(parent, actor);
  if (!place || place.token?.parent === token.parent) return false;
  if (game.user.isGM) await updatePaths(place, { tokenId: token.id, sceneId: token.parent?.id });
  else warn(t("fight.alreadyIn", { name: actor.name }));
  return true;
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
