import { templatePath } from "../../../foundry";
import { motiveRows, type PrintView, tabsOf } from "../../../ui";
import { asCharacter } from "../characters";
import { OpenQuestCharacterSheet } from "./character-sheet";
import { skillView, trainedSkills } from "./skill-views";
import type { CharacterView } from "./view";

/** One page, which leads with what they want and shows only what they can do. */
export class OpenQuestNpcSheet extends OpenQuestCharacterSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 590, height: 620 },
  };
  static override PARTS = { sheet: { template: templatePath("openquest/npc") } };
  static override TABS = tabsOf("openquest", ["play", "scores", "life", "effects"]);

  protected override async view(): Promise<CharacterView> {
    const [actor, view] = [asCharacter(this.actor), await super.view()];
    const trained = trainedSkills(actor).filter((id) => !view.resistances.some((each) => each.id === id));
    return { ...view, notes: view.showsMind && view.notes, trained: trained.map((id) => skillView(actor, id)) };
  }

  protected override async printView(): Promise<PrintView> {
    const printed = await super.printView();
    if (printed.hidesNotes) return printed;
    return { ...printed, sections: printed.sections.toSpliced(2, 0, { rows: motiveRows(this.character) }) };
  }
}
