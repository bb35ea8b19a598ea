import { OWNERSHIP, signed, storedNumber } from "../../../engine";
import { saveInTurn, templatePath, world } from "../../../foundry";
import { type ItemRow, type NumberView, numberView, type ResourceView, resourceView, tabsOf } from "../../../ui";
import { asCharacter, attributeName, isNpc, npcOwnership } from "../characters";
import { npcInjury } from "../harm/vitals";
import { usualModifier } from "../rolling/modifiers";
import { localize, localizeIfAny } from "../strings";
import { type CardFace, cardFaces } from "../tarot/faces";
import { SharedSheet, type SharedView } from "./shared-sheet";

const RIGHTS = "ownership.default";

interface NpcView extends SharedView {
  knowledge: NumberView;
  introduction: { isKnown: boolean } | false;
  /** Who has that much Knowledge. */
  standing: string | undefined;
  rollsAt: string;
  health: ResourceView;
  injury: string | null;
  face: CardFace | undefined;
  /** All that they have, in one list. */
  means: ItemRow[];
}

export class AwakeningNpcSheet extends SharedSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 580, height: 620 },
    actions: {
      async toggleKnown(this: AwakeningNpcSheet): Promise<void> {
        if (!game.user.isGM || !this.isEditable) return;
        await saveInTurn(this.actor, () => ({ [RIGHTS]: npcOwnership(!this.#isKnown) }));
      },
    },
  };
  static override PARTS = { sheet: { template: templatePath("awakening/npc") } };
  static override TABS = tabsOf("awakening", ["nature", "more"]);

  get #isKnown(): boolean {
    return storedNumber(asCharacter(this.actor), RIGHTS) > OWNERSHIP.NONE;
  }

  protected override async view(): Promise<NpcView | SharedView> {
    const [npc, shared] = [asCharacter(this.actor), await super.view()];
    if (!isNpc(npc)) return shared;
    const { knowledge, card } = npc.system;
    const injury = npcInjury(npc);
    return {
      ...shared,
      knowledge: numberView(npc, "system.knowledge", attributeName("knowledge")),
      // A token's own actor is in the lists of whoever can see the token.
      introduction: game.user.isGM && !npc.token && { isKnown: this.#isKnown },
      standing: localizeIfAny(`knowledge.${knowledge}`)[0],
      rollsAt: signed(usualModifier(npc, "resourcefulness")),
      health: resourceView(npc, "system.health", localize("values.health.value")),
      injury: injury && localize(`injuries.${injury}`),
      face: cardFaces(world, [card])[0],
      means: [...shared.spells, ...shared.things, ...shared.affinities, ...shared.bonds],
    };
  }
}
