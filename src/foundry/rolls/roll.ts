import { type DieView, dieView, type Mark, type Result } from "../../engine";
import { renderTemplate } from "../templates";
import { facesOf } from "./throw";

/** A roll that draws its dice as dice. The names of this class and its subclasses are stored in chat messages. */
export class SorceriesRoll extends Roll {
  /** The faces that came up, one list for each group of dice. */
  get faces(): number[][] {
    return facesOf(this);
  }

  /** How the roll went, for a subclass that can judge itself. */
  protected judgement(): { theme: string; result: Result; mark?: Mark; dice?: DieView[] } | undefined {
    return undefined;
  }

  /** Used when a macro posts the roll by itself. A card draws its own dice. */
  override async render({ flavor, isPrivate = false }: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (isPrivate) return renderTemplate("core/roll", { isPrivate });
    if (!this._evaluated) await this.evaluate();
    const judgement = this.judgement();
    const dice = this.dice.flatMap((term) =>
      term.results.map(({ result, active }) =>
        dieView(term.faces ?? 0, result, active === false ? "failed" : judgement?.mark),
      ),
    );
    return renderTemplate("core/roll", {
      result: { text: String(this.total), tone: "plain" },
      dice,
      ...judgement,
      flavor,
      reckoning: this.formula,
    });
  }
}
