import { ownersOf } from "../../../engine";
import { isVisible, templatePath } from "../../../foundry";
import { tabsOf } from "../../../ui";
import { asCharacter } from "../characters";
import { type CharacterView, OpenQuestCharacterSheet, trainedSkills } from "./character-sheet";

/** One page, which leads with what they want and shows only what they can do. */
export class OpenQuestNpcSheet extends OpenQuestCharacterSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 590, height: 620 },
  };
  static override PARTS = { sheet: { template: templatePath("openquest/npc") } };
  static override TABS = tabsOf("openquest", ["play", "scores", "life", "effects"]);

  protected override async view(): Promise<CharacterView & { showsMind: boolean }> {
    const [actor, view] = [asCharacter(this.actor), await super.view()];
    const trained = trainedSkills(actor).filter((id) => !view.resistances.some((each) => each.id === id));
    return {
      ...view,
      // Motives and notes may tell of magic. If only a secret sorcerer's were hidden, that would mark them out.
      showsMind: isVisible(ownersOf(actor)),
      trained: view.skillGroups.flatMap(({ skills }) => skills.filter(({ id }) => trained.includes(id))),
    };
  }
}
