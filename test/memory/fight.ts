import { rollInitiativeFor, setInitiative } from "../../src/engine/index.ts";
import type { Seat } from "./seat.ts";

/** An encounter, with the buttons of Foundry's tracker. */
export class Fight {
  constructor(
    private readonly gm: Seat,
    readonly uuid: string,
  ) {}

  /** The actors act in the order given. */
  static async of(gm: Seat, actors: string[], { started = true, ordered = true } = {}): Promise<Fight> {
    const fight = new Fight(gm, await gm.create("Combat", { active: true }));
    for (const [place, actor] of actors.entries()) await fight.join(actor, ordered ? actors.length - place : null);
    if (started) await fight.start();
    return fight;
  }

  get combat(): any {
    return this.gm.world.find(this.uuid);
  }

  /** The names in the tracker, from the top. */
  get order(): string[] {
    return this.combat.turns.map(({ actor }) => actor.name);
  }

  combatantOf(actor: string): any {
    return this.combat.combatants.contents.find((combatant) => combatant.actor?.uuid === actor);
  }

  async join(actor: string, initiative: number | null = null): Promise<void> {
    const joining: any = setInitiative(this.gm.world, this.combat, this.gm.world.find(actor), initiative);
    await this.gm.createIn(this.uuid, "Combatant", joining.data);
  }

  rollInitiative(seat: Seat, actor: string) {
    return seat.start(() => rollInitiativeFor(seat, this.combat, seat.world.find(actor)));
  }

  start(): Promise<void> {
    return this.gm.update(this.uuid, { round: 1, turn: 0 });
  }

  nextTurn(): Promise<void> {
    const turn = (this.combat.turn ?? -1) + 1;
    return turn < this.combat.turns.length ? this.gm.update(this.uuid, { turn }) : this.nextRound();
  }

  nextRound(): Promise<void> {
    return this.gm.update(this.uuid, { round: this.combat.round + 1, turn: this.combat.turn === null ? null : 0 });
  }

  previousRound(): Promise<void> {
    return this.gm.update(this.uuid, { round: this.combat.round - 1, turn: this.combat.turns.length - 1 });
  }

  end(): Promise<void> {
    return this.gm.delete(this.uuid);
  }
}
