import { DEFAULT_PERMISSIONS, LEVELS, ROLES } from "../../common/constants";
import { ForcedDeletion } from "../../common/changes";
import { ObjectField } from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import type { Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { CONFIG } from "../core/config";
import { sendQuery } from "../core/socket";
import { game } from "../core/state";
import type { Actor } from "./actor";
import type { Token } from "./canvas";
import { BaseDocument } from "./document";
import { baseSchema, image, integer, nameField, optionalText, plainText, reference } from "./fields";
import type { Macro } from "./library";
import { describe } from "./stored-document";

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }
}

export const activeUserIds = new Set<string>();
const targets = new Map<string, UserTargets>();

export class User extends BaseDocument {
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  declare permissions: Record<string, boolean>;

  static override metadata = describe("User");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      name: nameField(),
      role: integer(ROLES.PLAYER),
      avatar: image("icons/svg/mystery-man.svg"),
      character: reference("Actor"),
      color: optionalText(),
      pronouns: plainText(),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get active(): boolean {
    return activeUserIds.has(this.id);
  }
  get isGM(): boolean {
    return Number(this._source.role) >= ROLES.ASSISTANT;
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }
  get isTrusted(): boolean {
    return this.role >= ROLES.TRUSTED;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get viewedScene(): string | null {
    return game.scenes.viewed?.id ?? null;
  }
  get targets(): UserTargets {
    if (!targets.has(this.id)) targets.set(this.id, new UserTargets());
    return targets.get(this.id)!;
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  hasRole(role: number | keyof typeof ROLES, { exact = false } = {}): boolean {
    const wanted = typeof role === "string" ? ROLES[role] : role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return this.role >= (DEFAULT_PERMISSIONS[permission] ?? ROLES.GAMEMASTER);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return game.users.getDesignatedUser(condition) === this;
  }

  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
    if (!this.active) throw new Error(`User [${this.id}] is not active`);
    return sendQuery(this.id, name, data, timeout);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(macro: Macro | null, slot?: number | string): Promise<unknown> {
    slot ??= this.getHotbarMacros().find((entry) => !entry.macro)?.slot;
    if (slot === undefined) throw new Error("No hotbar slot is free.");
    const removal: Data = runtime.generation >= 14 ? { [slot]: new ForcedDeletion() } : { [`-=${slot}`]: null };
    return this.update({ hotbar: macro ? { [slot]: macro.id } : removal });
  }
}
