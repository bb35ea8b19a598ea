import { CONFIG } from "../core/config";
import { connection } from "../core/connection";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import type { Actor } from "./actor";
import type { Scene, TokenDocument } from "./token";
import type { User } from "./user";
import { fromUuidSync } from "./uuid";

// These objects keep what is in sight, selected, targeted and hovered. ui/token-list.ts draws them.

export interface Point {
  x: number;
  y: number;
}

const placeables = new WeakMap<TokenDocument, Token>();
const controlled = new Set<Token>();

export class Token {
  /** Whichever part is asked for, the whole grid is drawn again. */
  readonly renderFlags = { set: (): void => void ui.scenes.render() };

  hover = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    if (game.user.isGM) return true;
    if (this.document.hidden) return false;
    if (!canvas.scene?.tokenVision || this.controlled || hasVision(this)) return true;
    const { BLIND = "", INVISIBLE = "" } = CONFIG.specialStatusEffects;
    const canSee = (token: Token): boolean => hasVision(token) && !token.document.hasStatusEffect(BLIND);
    return !this.document.hasStatusEffect(INVISIBLE) && tokenLayer.placeables.some(canSee);
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get center(): Point {
    const { x, y, width, height } = this.document;
    const { size } = (this.document.parent as Scene).grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }

  _onHoverIn(_event: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const other of tokenLayer.placeables) other.hover = false;
    this.hover = true;
    void ui.scenes.render();
  }

  _onHoverOut(_event: Event): void {
    this.hover = false;
    void ui.scenes.render();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    void ui.scenes.render();
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    void ui.scenes.render();
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const kept = releaseOthers ? [] : [...game.user.targets].filter((other) => other !== this);
    shareTargets(targeted ? [...kept, this] : kept);
  }
}

/** There are no walls and no darkness, so a token that can see at all sees everything. */
function hasVision({ document, isOwner }: Token): boolean {
  return isOwner && document.sight.enabled && !document.hidden;
}

export function placeableOf(document: TokenDocument): Token {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document)!;
}

function replaceTargets(user: User, tokens: Token[]): void {
  for (const token of new Set([...user.targets, ...tokens])) {
    const targeted = tokens.includes(token);
    if (targeted === user.targets.has(token)) continue;
    user.targets[targeted ? "add" : "delete"](token);
    Hooks.callAll("targetToken", user, token, targeted);
  }
  void ui.scenes.render();
}

function shareTargets(tokens: Token[]): void {
  replaceTargets(game.user, tokens);
  void connection.request({ type: "targets", uuids: tokens.map((token) => token.document.uuid) });
}

export function receiveTargets(userId: string, uuids: string[]): void {
  const tokens = uuids.flatMap((uuid) => (fromUuidSync(uuid) as TokenDocument | null)?.object ?? []);
  replaceTargets(game.users.get(userId)!, tokens);
}

export class TokenLayer {
  get placeables(): Token[] {
    return canvas.scene?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  }
  get controlled(): Token[] {
    return [...controlled];
  }
  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }
  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }
  setTargets(ids: Iterable<string>): void {
    shareTargets([...ids].flatMap((id) => this.get(id) ?? []));
  }
}

const tokenLayer = new TokenLayer();

const interfaceGroup = {
  createScrollingText(origin: Point, content: string, { fill = "#fff" }: { fill?: unknown } = {}): Promise<void> {
    return ui.scenes.float(origin, content, String(fill));
  },
};

/** With the core setting `noCanvas` there is no scene in view and no token layer. */
export const canvas = {
  get initialized(): boolean {
    return this.ready;
  },
  get ready(): boolean {
    return !!this.scene;
  },
  get scene(): Scene | null {
    return game.scenes?.viewed ?? null;
  },
  get interface(): typeof interfaceGroup | undefined {
    return this.ready ? interfaceGroup : undefined;
  },
  get tokens(): TokenLayer | undefined {
    return this.ready ? tokenLayer : undefined;
  },
};
