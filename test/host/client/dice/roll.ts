import { duplicate, getProperty, text, type Data } from "../../common/objects";
import { renderTemplate } from "../applications/templates";
import { CONFIG } from "../core/config";
import { h } from "../core/dom";
import { audienceOf, modeOption } from "../core/modes";
import { watchInstance } from "../core/recorder";
import { game } from "../core/state";
import type { ChatMessage } from "../documents/chat-message";
import { FunctionTerm, GroupTerm, ParentheticalTerm, PoolTerm } from "./groups";
import { askForFaces, manualDice } from "./manual";
import { parseFormula, totalOf } from "./parser";
import { DiceTerm, NumericTerm, OperatorTerm, type EvaluateOptions, type RollTerm } from "./terms";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
  message?: ChatMessage;
}

export class Roll {
  data: object;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = (this.constructor as typeof Roll).parse(formula, data);
    this._formula = this.resetFormula();
    watchInstance(this, ["data", "options", "terms"]);
  }

  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0]!;
  }

  static create(formula: string, data: object = {}, options: Data = {}): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: object = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]*\w)/g, (match, path: string) =>
      text(getProperty(data, path) ?? missing ?? match).trim(),
    );
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static safeEval(expression: string): number {
    return new Roll(expression).evaluateSync().total!;
  }

  static validate(formula: string): boolean {
    try {
      return !!new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < operands.length) throw new Error("A roll's terms must be all evaluated, or none.");
    const roll = new this("", {}, options);
    roll.terms = terms;
    roll.resetFormula();
    return evaluated ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  /** The class is found by name, and is given no `data`. */
  static fromData(data: Data): Roll {
    const cls = data.class === "Roll" || !data.class ? Roll : CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!cls) throw new Error(`Unable to recreate ${text(data.class)}: no class of that name is in CONFIG.Dice.rolls.`);
    if (cls !== this && data.class) return cls.fromData(data);
    const roll = new this(text(data.formula), {}, (data.options ?? {}) as Data);
    roll.terms = (data.terms as Data[]).map(reviveTerm);
    return Object.assign(roll, { _evaluated: !!data.evaluated, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }
  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? term : term instanceof GroupTerm ? term.dice : []));
  }
  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): this {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options) as this;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    const { minimize, maximize, allowInteractive = true } = options;
    const manual = allowInteractive && !minimize && !maximize && !this._evaluated ? manualDice(this.dice) : [];
    // Even at random, the result is not there until the caller has waited for it.
    await (manual.length ? askForFaces(manual) : Promise.resolve());
    return this.evaluateSync({ ...options, nested: true });
  }

  evaluateSync({
    strict = true,
    nested = false,
    ...options
  }: EvaluateOptions & { strict?: boolean; nested?: boolean } = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    const mayThrowDice = nested || options.minimize || options.maximize;
    if (strict && !mayThrowDice && !this.isDeterministic)
      throw new Error("This Roll has dice, so it can't be evaluated synchronously.");
    for (const term of this.terms)
      if (!term._evaluated && (mayThrowDice || term.isDeterministic)) void term.evaluate(options);
    this._evaluated = true;
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal(): number {
    return totalOf(this.terms) || 0;
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options?: EvaluateOptions): Promise<this> {
    return this.clone().evaluate(options);
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map((die) => {
      const faces = die.results.map((result) =>
        h(
          "li",
          { class: `roll die ${die.denomination}${result.active ? "" : " discarded"}` },
          die.getResultLabel(result),
        ),
      );
      return h(
        "section",
        { class: "tooltip-part" },
        h("ol", { class: "dice-rolls", "aria-label": die.expression }, faces),
      );
    });
    return Promise.resolve(h("div", { class: "dice-tooltip" }, parts).outerHTML);
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const shown = { formula: this._formula, flavor: flavor ?? this.options.flavor, user: game.userId };
    return { ...shown, tooltip: await this.getTooltip(), total: Math.round(this.total! * 100) / 100 };
  }

  async render({
    template = (this.constructor as typeof Roll).CHAT_TEMPLATE,
    ...options
  }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async toMessage(
    data: Data = {},
    { create = true, ...options }: { create?: boolean; rollMode?: string; messageMode?: string } = {},
  ): Promise<unknown> {
    const mode = modeOption(options);
    if (!this._evaluated) await this.evaluate({ allowInteractive: audienceOf(mode) !== "blind" });
    const cls = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
    const source = { content: String(this.total), sound: "sounds/dice.wav", ...data, rolls: [JSON.stringify(this)] };
    const message =
      "applyMode" in cls ? cls.applyMode(source, mode) : (cls as typeof ChatMessage).applyRollMode(source, mode);
    return create ? cls.create(message) : message;
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}

function reviveTerm(data: Data): RollTerm {
  const classes = [
    NumericTerm,
    OperatorTerm,
    ParentheticalTerm,
    FunctionTerm,
    PoolTerm,
    ...Object.values(CONFIG.Dice.terms),
  ];
  const cls = classes.find(({ name }) => name === data.class) as (new (data: unknown) => RollTerm) | undefined;
  if (!cls) throw new Error(`Unable to recreate the roll term ${text(data.class)}.`);
  return Object.assign(new cls(duplicate(data)), { _evaluated: !!data.evaluated });
}
