import { carriedInUse, conditionsOn, DEAD, itemsOf, observersOf, publicName } from "../../../engine";
import { isVisible, templatePath, world } from "../../../foundry";
import {
  effectsView,
  type ItemRow,
  itemRow,
  type NumberView,
  type PrintView,
  type PublicView,
  type RichTextView,
  richTextView,
  rowActions,
  SorceriesActorSheet,
  statusesView,
  type StatusView,
  tabsOf,
  type ThingRow,
  thingRow,
} from "../../../ui";
import {
  asCharacter,
  type Character,
  CONFUSED,
  CONTAINED,
  gmOnlyIf,
  isDemon,
  isNpc,
  isPlayedByGm,
  isSorcerer,
  MARKED,
} from "../characters";
import { isUnplayed } from "../growth/fresh-start";
import { QUARTERS } from "../growth/rules";
import { HOLD } from "../holds";
import { RITUALS } from "../rituals/ritual";
import { carriableWins } from "../rolling/victories";
import { humanityOrPower, patronOf, scoreKey } from "../scores";
import { labelOf, localize } from "../strings";
import { turnOf } from "../turns/turns";
import { type AbilityRow, abilityRow, type DemonView, demonView, type ServantView, servantViews } from "./demon-views";
import { addEntry, type DiagramView, diagramView, linkEntry, listenToDiagram } from "./diagram";
import { meansTag, type SharedView, sharedView } from "./parts";
import { printedSheet } from "./printed";
import {
  type ScoreView,
  scoreViews,
  type SealView,
  sealView,
  tallyViews,
  type WoundsView,
  woundsView,
} from "./score-views";
import { type TurnView, turnView } from "./tracker";
import { openBuilder } from "./wizard";

interface CharacterView extends SharedView, Partial<DiagramView>, Partial<DemonView> {
  tabs: Record<string, foundry.applications.api.ApplicationV2.Tab>;
  sorcerer: boolean;
  /** It has the compact layout. */
  npc: boolean;
  isMundane: boolean;
  /** The Life tab offers the motives that would make it an NPC's. */
  isUnclaimed: boolean;
  isLost: boolean;
  isBlank: boolean;
  seal: SealView;
  scores: ScoreView[];
  numbers: Record<string, NumberView>;
  wounds: WoundsView;
  priceName: string;
  quarters: string[];
  kept: Character["system"]["victories"];
  statuses: StatusView[];
  turn: TurnView | undefined;
  patron: string | undefined;
  rituals: readonly string[];
  demons: ServantView[];
  abilities: AbilityRow[];
  weapons: ThingRow[];
  pasts: ItemRow[];
  tokens: (ThingRow & { isUsable: boolean })[];
  /** The Holds that were typed in, which no row of a condition shows. */
  holds: number;
  notes: RichTextView;
}

const NPC_SIZE = { width: 600, height: 600 };

/** The sheet of sorcerers, demons and everyone else. */
export class SorcererCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 860, height: 700 },
    actions: { ...rowActions, addEntry, linkEntry, openBuilder },
  };

  static override PARTS = { sheet: { template: templatePath("sorcerer/character") } };

  static override TABS = tabsOf("sorcerer", ["play", "bond", "diagram", "life", "effects"]);

  protected override readonly itemTypes = [
    "sorcererAbility",
    "sorcererWeapon",
    "sorcererPast",
    "sorcererToken",
    "sorcererGear",
  ] as const;

  #wasCompact = false;

  protected override _configureRenderOptions(
    ...args: Parameters<SorceriesActorSheet["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(...args);
    const isCompact = !this.showsOnlyPublic && isPlayedByGm(asCharacter(this.actor));
    if (isCompact !== this.#wasCompact && !this.showsOnlyPublic) {
      const [options] = args;
      const { width, height } = isCompact ? NPC_SIZE : this.options.position;
      options.position = { ...options.position, width, height };
    }
    this.#wasCompact = isCompact;
  }

  /** Whoever may read a master's sheet may open their demons' public pages, with or without rights to those. */
  get mayBeOpen(): boolean {
    const actor: unknown = this.actor;
    const uuid = isDemon(actor) && actor.system.master;
    return super.isVisible || (uuid ? isVisible(observersOf({ uuid })) : false);
  }

  /** Foundry redraws a lost demon's page before `redrawSheets` closes it, and would complain. */
  override get isVisible(): boolean {
    return this.mayBeOpen || (isDemon(this.actor) && this.rendered);
  }

  /** Angels and the rest share the demons' type, whose name Foundry would use. */
  override get title(): string {
    const actor: unknown = this.actor;
    if (this.showsOnlyPublic || !isDemon(actor) || actor.system.origin === "demon") return super.title;
    return localize("sheet.title", { origin: localize(`origins.${actor.system.origin}`), name: actor.name });
  }

  /** The GM plays demons, whoever has rights to them. */
  protected override get showsOnlyPublic(): boolean {
    return super.showsOnlyPublic || !isVisible(gmOnlyIf(isDemon(this.actor)));
  }

  protected override publicView(): PublicView {
    return { subtitle: "", text: asCharacter(this.actor).system.looks };
  }

  protected override printView(): PrintView {
    return printedSheet(asCharacter(this.actor), effectsView(this.actor));
  }

  protected override async view(): Promise<CharacterView> {
    const actor = asCharacter(this.actor);
    const tabs = { ...this._prepareTabs("primary") };
    if (!isSorcerer(actor)) delete tabs.diagram;
    if (!isDemon(actor)) delete tabs.bond;
    const npc = isPlayedByGm(actor);
    const [turn, patron, demons] = [turnOf(world, actor), patronOf(world, actor), servantViews(actor)];

    return {
      ...sharedView(this),
      ...(isSorcerer(actor) && diagramView(this)),
      ...(isDemon(actor) && demonView(actor)),
      tabs,
      npc,
      isMundane: isNpc(actor),
      isUnclaimed: !npc && !actor.hasPlayerOwner,
      sorcerer: isSorcerer(actor),
      isLost: !npc && humanityOrPower(actor) === 0,
      isBlank: this.isEditable && !npc && isSorcerer(actor) && isUnplayed(world, actor),
      seal: sealView(actor),
      scores: scoreViews(actor),
      numbers: tallyViews(actor),
      wounds: woundsView(actor),
      priceName: labelOf(scoreKey(world, actor, "price")),
      quarters: QUARTERS.map((id) => labelOf(scoreKey(world, actor, id))),
      kept: carriableWins(world, actor),
      statuses: statusesView(actor, [CONFUSED, MARKED, DEAD, CONTAINED], isDemon(actor) ? [CONTAINED] : []),
      turn: turn && turnView(turn),
      patron: patron && publicName(world, patron),
      rituals: RITUALS,
      demons,
      abilities: itemsOf(actor, "sorcererAbility").map(abilityRow),
      weapons: itemsOf(actor, "sorcererWeapon").map((item) => thingRow(item, [meansTag(item)])),
      pasts: itemsOf(actor, "sorcererPast").map((item) => itemRow(item, [meansTag(item)])),
      tokens: itemsOf(actor, "sorcererToken").map((item) => ({
        ...thingRow(item, [meansTag(item)]),
        isUsable: carriedInUse(item) !== undefined,
      })),
      holds: Math.max(0, actor.system.held - conditionsOn(actor, HOLD).length),
      notes: await richTextView(this, "system.notes"),
    };
  }

  protected override async _onRender(...args: Parameters<SorceriesActorSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    listenToDiagram(this);
  }
}
