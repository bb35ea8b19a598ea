import { LEVELS } from "../../common/constants";
import { NumberField } from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { guess } from "../../common/guesses";
import type { Data } from "../../common/objects";
import { CONFIG } from "../core/config";
import { game } from "../core/state";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { BaseDocument } from "./document";
import { baseSchema, flag, image, optionalText, plainText, reference, typedSchema } from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends BaseDocument {
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override metadata = describe("Combatant");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      ...typedSchema("Combatant", "base"),
      actorId: reference("Actor", { idOnly: true }),
      tokenId: reference("Token", { idOnly: true }),
      sceneId: reference("Scene", { idOnly: true }),
      name: plainText(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
      group: optionalText(),
    };
  }

  static override createDocuments(data: object[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return keepingTurn(operation, () => super.createDocuments(data, operation));
  }
  static override updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return keepingTurn(operation, () => super.updateDocuments(updates, operation));
  }
  static override deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return keepingTurn(operation, () => super.deleteDocuments(ids, operation));
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }
  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.combat?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED!);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

/**
 * Whoever's turn it is keeps it when the order changes, and passes it on if they leave, unless `combatTurn`
 * names a place. In Foundry that is part of the same write, so no hook is called for it.
 */
async function keepingTurn(operation: Operation, write: () => Promise<BaseDocument[]>): Promise<BaseDocument[]> {
  const combat = operation.parent as Combat;
  const waiting = combat.turn === null ? [] : combat.turns.slice(combat.turn);
  const written = await write();
  if (waiting.length === 0 || !guess("turnFollowsCombatant")) return written;
  const current = waiting.find(({ id }) => combat.combatants.has(id));
  const turn =
    operation.combatTurn ??
    Math.max(
      0,
      combat.turns.findIndex(({ id }) => id === current?.id),
    );
  if (turn !== combat._source.turn) await combat.update({ turn }, { turnEvents: false, isSideEffect: true });
  return written;
}
