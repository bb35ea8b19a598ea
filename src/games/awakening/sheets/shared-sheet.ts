import { DEAD, isItem, itemsOf, typeName } from "../../../engine";
import { toggleInTurn, world } from "../../../foundry";
import {
  type ItemRow,
  type NumberView,
  numberView,
  type PrintView,
  type PublicView,
  type RichTextView,
  richTextView,
  SorceriesActorSheet,
  statusesView,
  type StatusView,
} from "../../../ui";
import { asCharacter, ASLEEP, EXHAUSTION, GRAPPLING, SLEEPLESS } from "../characters";
import { grappledWith, isInGrapple, sideOf } from "../fighting/grapples";
import { localize } from "../strings";
import { bondRow, type KeepsakeRow, keepsakeRow, type SpellRow, spellRow } from "./item-rows";
import { printViewOf } from "./print";

export interface SharedView {
  type: string;
  statuses: StatusView[];
  isGrappling: boolean;
  mayBreakFree: boolean;
  mayLetGo: boolean;
  isTired: boolean;
  exhaustion: NumberView;
  spells: SpellRow[];
  affinities: KeepsakeRow[];
  things: KeepsakeRow[];
  bonds: ItemRow[];
  notes: RichTextView;
}

/** What the sheets of player characters and of NPCs have in common. */
export abstract class SharedSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    actions: {
      async toggleLasting(this: SharedSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const spell: unknown = this.itemAt(button);
        if (this.isEditable && isItem(spell, "awakeningSpell")) await toggleInTurn(spell, "system.lasting");
      },
    },
  };

  protected override readonly itemTypes = [
    "awakeningSpell",
    "awakeningItem",
    "awakeningGear",
    "awakeningAffinity",
    "awakeningBond",
  ] as const;

  protected override publicView(): PublicView {
    const { role, looks } = asCharacter(this.actor).system;
    return { subtitle: role, text: looks };
  }

  protected override printView(): PrintView {
    return printViewOf(asCharacter(this.actor));
  }

  protected override async view(): Promise<SharedView> {
    const actor = asCharacter(this.actor);
    const { statuses, system } = actor;
    return {
      type: typeName("Actor", actor.type),
      // A grapple that a roll began is among the conditions.
      statuses: statusesView(actor, [SLEEPLESS, ASLEEP, ...(grappledWith(actor) ? [] : [GRAPPLING]), DEAD]),
      isGrappling: isInGrapple(actor),
      mayBreakFree: sideOf(world, actor) !== "holder",
      mayLetGo: sideOf(world, actor) !== "held",
      isTired: system.exhaustion > 0 || statuses.has(ASLEEP),
      exhaustion: numberView(actor, EXHAUSTION, localize("values.exhaustion")),
      spells: itemsOf(actor, "awakeningSpell").map(spellRow),
      affinities: itemsOf(actor, "awakeningAffinity").map(keepsakeRow),
      things: itemsOf(actor, "awakeningItem").map(keepsakeRow),
      bonds: itemsOf(actor, "awakeningBond").map(bondRow),
      notes: await richTextView(this, "system.notes"),
    };
  }
}
