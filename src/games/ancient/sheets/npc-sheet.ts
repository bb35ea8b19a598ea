import { templatePath } from "../../../foundry";
import { numberView, tabsOf } from "../../../ui";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { AncientCharacterSheet, type CharacterView } from "./character-sheet";
import { gaugeView } from "./gauge";

interface NpcView extends CharacterView {
  isMagical: boolean;
  isSorcerer: boolean;
  armour: number;
  /** Its Attributes, and the Abilities in which it has dots. */
  knacks: { kind: string; id: string; label: string; dots: number }[];
}

/** One page with only what the NPC can do, and another on which to change it. */
export class AncientNpcSheet extends AncientCharacterSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 620 } };
  static override PARTS = { sheet: { template: templatePath("ancient/npc") } };
  static override TABS = tabsOf("ancient", ["play", "edit"]);

  protected override async view(): Promise<NpcView> {
    const [view, actor] = [await super.view(), asCharacter(this.actor)];
    const { nature, armour, attributes, abilities } = actor.system;
    const knack = (kind: string, id: string, dots: number): NpcView["knacks"] =>
      dots > 0 ? [{ kind, id, dots, label: localize(`names.${id}`) }] : [];
    const hasSeal = nature !== "mundane" && actor.system.powerStat === 0;
    return {
      ...view,
      isMagical: nature !== "mundane",
      isSorcerer: nature === "sorcerer",
      armour,
      // The dialog shows the odds, for which there is no room here.
      casting: view.casting && { ...view.casting, ...gaugeView({}) },
      knacks: [
        ...Object.entries(attributes).flatMap(([id, dots]) => knack("attribute", id, dots)),
        ...Object.entries(abilities).flatMap(([id, { rating }]) => knack("ability", id, rating)),
      ],
      slots: view.slots.filter(({ spells }) => spells.length > 0),
      numbers: [...(hasSeal ? [] : [numberView(actor, "system.essence", localize("names.essence"))]), ...view.numbers],
    };
  }
}
