import { IntegerSortField } from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { guess } from "../../common/guesses";
import { mergeObject, type Data } from "../../common/objects";
import { escapeHTML } from "../../common/utils";
import { DialogV2 } from "../applications/dialog";
import { Hooks } from "../core/hooks";
import { modeFor, modeKey } from "../core/modes";
import { game } from "../core/state";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import type { EmbeddedCollection } from "./collections";
import type { Combatant } from "./combatant";
import { BaseDocument } from "./document";
import { baseSchema, EmbeddedCollectionField, flag, integer, reference, typedSchema } from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";
import type { Scene, TokenDocument } from "./token";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

export class Combat extends BaseDocument {
  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override metadata = describe("Combat");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      ...typedSchema("Combat", "base"),
      scene: reference("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: integer(0, { min: 0 }),
      turn: integer(null, { min: 0 }),
      sort: new IntegerSortField(),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }
  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    const self = guess("sortIsUnbound") ? undefined : this;
    this.turns = this.combatants.contents.sort((a, b) => this._sortCombatants.call(self, a, b));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(this: unknown, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id === guess("tiesById") ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async activate(options: Operation = {}): Promise<this> {
    await Combat.updateDocuments(
      game.combats.map(({ id }) => ({ _id: id, active: id === this.id })),
      options,
    );
    return this;
  }

  startCombat(): Promise<this> {
    return advance(this, "combatStart", { round: 1, turn: 0 }, 1);
  }
  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.round || turn >= this.turns.length
      ? this.nextRound()
      : advance(this, "combatTurn", { round: this.round, turn }, 1);
  }
  previousTurn(): Promise<this> {
    return this.turn
      ? advance(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }
  nextRound(): Promise<this> {
    return advance(this, "combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }
  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return advance(this, "combatRound", { round, turn: round ? Math.max(this.turns.length - 1, 0) : null }, -1);
  }

  async endCombat(): Promise<this> {
    const yes = { callback: () => this.delete() };
    await DialogV2.confirm({
      window: { title: "End the encounter?" },
      content: "<p>This empties the tracker.</p>",
      yes,
    });
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })!.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageOptions = {} }: InitiativeOptions = {},
  ): Promise<this> {
    const currentId = this.combatant?.id;
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = {
        speaker,
        flavor: `${escapeHTML(name)} rolls for initiative`,
        flags: { core: { initiativeRoll: true } },
      };
      const mode = hidden ? { [modeKey()]: modeFor("gm") } : {};
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push((await roll.toMessage(mergeObject(data, messageOptions), { ...mode, create: false })) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && currentId && updates.length) {
      await this.update({ turn: this.turns.findIndex(({ id }) => id === currentId) }, { turnEvents: false });
    }
    await ChatMessage.createDocuments(messages);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.turns.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.turns.filter((c) => c.isNPC && c.initiative === null).map(({ id }) => id),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (options.turnEvents !== false && this.started) void this._manageTurnEvents();
  }

  override _onUpdateDescendantDocuments(...event: unknown[]): void {
    super._onUpdateDescendantDocuments(...event);
    this.current = this._getCurrentState();
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const isNewRound = current.round > previous.round;
    const isForward = isNewRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if ((game.user.isActiveGM || !guess("turnEventsOnGm")) && (isForward || !guess("turnEventsForwards"))) {
      const prior = this.combatants.get(previous.combatantId);
      if (prior && previous.round)
        await this._onEndTurn(prior, { round: previous.round, turn: previous.turn, skipped: false });
      const passedOver = this.turns.slice((previous.turn ?? -1) + 1, isNewRound ? undefined : (current.turn ?? 0));
      for (const skipped of guess("skippedTurnsAreSilent") || !previous.round ? [] : passedOver) {
        const context = { round: previous.round, turn: this.turns.indexOf(skipped), skipped: true };
        await this._onStartTurn(skipped, context);
        await this._onEndTurn(skipped, context);
      }
      if (isNewRound && previous.round) await this._onEndRound({ round: previous.round, skipped: false });
      if (isNewRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

async function advance<T extends Combat>(combat: T, hook: string, changes: Data, direction: number): Promise<T> {
  const options = { direction };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}
