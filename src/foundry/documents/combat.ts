import {
  type ActorDoc,
  CHOSEN_GAME,
  type CombatDoc,
  gameOfFight,
  gamesIn,
  hasOwnInitiative,
  localize,
  nextTurnFrom,
  rollInitiativeFor,
  storedValue,
  topicKey,
} from "../../engine";
import { client } from "../client/client";
import { warn } from "../warn";
import { engineActor, engineDoc, updatePaths } from "../world/documents";
import { world } from "../world/world";

export class SorceriesCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #isEndingTurn = false;

  override async startCombat(): Promise<this> {
    return (await askWhoseTurns(engineDoc("Combat", this))) ? super.startCombat() : this;
  }

  override async nextTurn(): Promise<this> {
    if (nextTurnFrom(world, engineDoc("Combat", this), (this.turn ?? -1) + 1) === undefined) return this.nextRound();
    this.#isEndingTurn = true;
    return super.nextTurn().finally(() => (this.#isEndingTurn = false));
  }

  /** Passes over those who can't act in the write that moves the turn, as a player may end no turn but their own. */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const { round, turn = this.turn } = changes;
    if (typeof turn === "number" && (this.#isEndingTurn || Number(round) > this.round))
      changes.turn = nextTurnFrom(world, engineDoc("Combat", this), turn, round ?? this.round) ?? turn;
    return super._preUpdate(...args);
  }

  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const [ours, others]: [ActorDoc[], string[]] = [[], []];
    for (const id of [ids].flat()) {
      const actor = engineActor(this.combatants.get(id)?.actor);
      if (actor && hasOwnInitiative(actor)) ours.push(actor);
      else others.push(id);
    }
    await rollInitiativeFor(client, engineDoc("Combat", this), ...ours);
    return others.length > 0 ? super.rollInitiative(others, options) : this;
  }
}

export class SorceriesCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    return !(await takesOverPlace(this)) && super._preCreate(...args);
  }
}

/** Asks the GM, if the fight has more than one game in it. Gives `false` if they dismiss the question. */
export async function askWhoseTurns(combat: CombatDoc, { again = false } = {}): Promise<boolean> {
  const games = gamesIn(combat);
  if (games.length < 2 || (!again && storedValue(combat, CHOSEN_GAME))) return true;
  const options = games.map(({ id }) => ({
    value: id,
    label: localize(`${id}.name`),
    hint: localize(`${id}.turnOrder`),
  }));
  const answer = await client.showDialog({
    help: topicKey("mixedFight"),
    title: localize("fight.title"),
    confirm: localize("fight.confirm"),
    values: { game: gameOfFight(combat)?.id },
    fields: () => [{ type: "choice", name: "game", label: localize("fight.question"), options, stacked: true }],
    preview: () => ({ notes: [localize("fight.others")] }),
  });
  if (answer) await updatePaths(combat, { [CHOSEN_GAME]: answer.game });
  return answer !== null;
}

/**
 * Whether a new combatant is only the token of someone who is in the fight already, with no token on that scene.
 * If so a GM's client gives the token to the place that they have, which a player may not do.
 */
async function takesOverPlace({ parent, actor, token }: Combatant.Implementation): Promise<boolean> {
  if (!parent || !actor || !token?.actorLink) return false;
  const place = parent.combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);
  if (!place || place.token?.parent === token.parent) return false;
  if (game.user.isGM) await updatePaths(place, { tokenId: token.id, sceneId: token.parent?.id });
  else warn(localize("fight.alreadyIn", { name: actor.name }));
  return true;
}
