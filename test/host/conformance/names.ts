import type { ActorDelta } from "../client/documents/token";
import type { CONST as HostConst } from "../common/constants";
import type { api, MOVED_GLOBALS } from "../client/api";
import type { HandlebarsApplicationMixin } from "../client/applications/handlebars-mixin";
import type { Config } from "../client/core/config";
import type { EXTENSIONS } from "../client/core/primitives";
import type { Game, UI } from "../client/core/state";
import type { canvas as hostCanvas, TokenLayer } from "../client/documents/canvas";
import type { INERT_DOCUMENTS, INERT_GLOBALS, inertConfig } from "../client/inert";
import type { Extra, ExtraInTree, None } from "./compare";

// Compiles only if every name that the host offers is in Foundry's v13 type declarations, or is listed below.
// It checks names, never behaviour. Nothing here runs.

type Services = "i18n" | "settings" | "socket" | "time" | "tooltip" | "tours" | "keybindings" | "clipboard" | "release";
type HostConfig = Config & ReturnType<typeof inertConfig>;
type Sections = Exclude<
  keyof HostConfig,
  "debug" | "fontDefinitions" | "queries" | "specialStatusEffects" | "statusEffects" | "ui"
>;
type HostMixin = ReturnType<typeof HandlebarsApplicationMixin>;
type RealMixin = ReturnType<
  typeof foundry.applications.api.HandlebarsApplicationMixin<typeof foundry.applications.api.ApplicationV2>
>;

interface Builtins {
  Math: Math;
  Number: NumberConstructor;
  "Number.prototype": number;
  Array: ArrayConstructor;
  "Array.prototype": unknown[];
  "String.prototype": string;
  "Set.prototype": Set<unknown>;
}

/** Compares the members of each of `Keys`. */
type ExtraInEach<Path extends string, Host, Real, Keys extends keyof Host & keyof Real & string> = {
  [K in Keys]: Extra<`${Path}${K}.`, Host[K], NonNullable<Real[K]>>;
}[Keys];

type Undeclared = [
  ExtraInTree<"foundry", typeof api, typeof foundry>,
  ExtraInTree<"HandlebarsApplication", HostMixin, RealMixin>,
  ExtraInTree<"CONST", typeof HostConst, typeof CONST>,
  Extra<"game.", Game, ReadyGame>,
  ExtraInEach<"game.", Game, ReadyGame, Services>,
  Extra<"game.user.targets.", Game["user"]["targets"], User["targets"]>,
  Extra<"TokenDocument#delta.", ActorDelta, foundry.documents.ActorDelta>,
  Extra<"ui.", UI, typeof ui>,
  ExtraInEach<"ui.", UI, typeof ui, "notifications" | "sidebar">,
  Extra<"CONFIG.", HostConfig & Record<(typeof INERT_DOCUMENTS)[number], 1>, typeof CONFIG>,
  ExtraInEach<"CONFIG.", HostConfig, typeof CONFIG, Sections>,
  Extra<"canvas.", typeof hostCanvas, foundry.canvas.Canvas>,
  Extra<"canvas.tokens.", TokenLayer, foundry.canvas.layers.TokenLayer>,
  ExtraInEach<"", typeof EXTENSIONS, Builtins, keyof typeof EXTENSIONS>,
  Extra<"", typeof MOVED_GLOBALS & Record<(typeof INERT_GLOBALS)[number], 1>, typeof globalThis>,
][number];

/** From v14. The host has them only when it imitates v14. */
type FromV14 =
  | `foundry.documents.ChatMessage${"." | "#"}applyMode`
  | "CONFIG.ChatMessage.modes"
  | "foundry.documents.ActiveEffect#start";

/** The declarations lack these, and systems that run in v13 use them. */
type SeenInSystems =
  | `${string}.ChatLog#${"deleteMessage" | "isAtBottom" | "notify" | "postOne" | "processMessage" | "renderBatch" | "scrollBottom" | "updateMessage"}`
  | `${string}.${"Compendium" | `${string}Directory`}#${"collection" | "_onDrop"}`
  | "foundry.abstract.EmbeddedCollection#documentsByType"
  | "foundry.dice.Roll#_prepareChatRenderContext"
  | "canvas.tokens.setTargets"
  | "CONFIG.Item.typeIcons"
  | `CONFIG.${string}.defaultType`;

/** The browser's own callback, and a field that the host declares for all documents but only some have. */
type NotOffered = `${string}#formDisabledCallback` | `foundry.documents.${string}#type`;

export type Invented = None<Exclude<Undeclared, FromV14 | SeenInSystems | NotOffered>>;

// If the declarations failed to load they would fit anything. These two show that they are really compared.
type Probe = ExtraInTree<
  "Actor",
  (new () => never) & { prototype: { name: 1; _onCreate: 1; madeUp: 1 } },
  typeof Actor
>;
export type FindsAMadeUpName = None<Exclude<"Actor#madeUp", Probe>>;
export type FindsNothingElse = None<Exclude<Probe, "Actor#madeUp">>;
