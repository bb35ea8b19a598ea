import type { Data } from "../../common/objects";
import { lacks } from "../../common/runtime";
import { CONFIG } from "../core/config";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

/** The method by which a term throws its dice. It is the host's own, so it has no name that a system could call. */
export const SETTLE = Symbol("settle");

export abstract class RollTerm {
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  static SERIALIZE_ATTRIBUTES: string[] = [];

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }
  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get isDeterministic(): boolean {
    return true;
  }

  /** Waits only if there are dice to throw. */
  evaluate(options: EvaluateOptions = {}): this | Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    this[SETTLE](options);
    return this.isDeterministic ? this : Promise.resolve(this);
  }

  [SETTLE](_options: EvaluateOptions): void {}

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = Object.fromEntries(SERIALIZE_ATTRIBUTES.map((key) => [key, (this as Data)[key]]));
    return { class: name, options: this.options, evaluated: this._evaluated, ...attributes };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number, options }: { number: number; options?: Data }) {
    super({ options });
    this.number = Number(number);
  }

  static override SERIALIZE_ATTRIBUTES = ["number"];

  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator, options }: { operator: string; options?: Data }) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  static override SERIALIZE_ATTRIBUTES = ["operator"];

  get expression(): string {
    return ` ${this.operator} `;
  }
  get total(): string {
    return this.expression;
  }
}

export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
  success?: boolean;
  failure?: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
}

export interface DieData {
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: DieResult[];
  options?: Data;
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }: DieData = {}) {
    super({ options });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  static DENOMINATION = "d";
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  get denomination(): string {
    const { DENOMINATION } = this.constructor as typeof DiceTerm;
    return DENOMINATION === "d" ? `d${this.faces}` : `d${DENOMINATION}`;
  }
  get expression(): string {
    return `${this.number}${this.denomination}${this.modifiers.join("")}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }
  override get isDeterministic(): boolean {
    return false;
  }

  /** A low uniform number gives a high face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  override [SETTLE]({ minimize, maximize }: EvaluateOptions): void {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const throwDie = (): DieResult => {
      if (this.results.length > 2000) throw new Error(`${this.expression} never stops rolling.`);
      const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
      this.results.push(result);
      return result;
    };
    while (this.results.length < this.number) throwDie();
    for (const modifier of this.modifiers) applyModifier(this, modifier, minimize || maximize ? undefined : throwDie);
  }
}

export class Die extends DiceTerm {}

export const MODIFIER = /(kh|kl|k|dh|dl|d|min|max|rr|r|xo|x|cs|cf|[a-z]+)(<=|>=|<|>|=)?(\d+)?/gi;

function applyModifier({ results, faces }: DiceTerm, modifier: string, throwDie?: () => DieResult): void {
  const [, name = "", comparison = "=", digits] = new RegExp(MODIFIER.source).exec(modifier.toLowerCase()) ?? [];
  const target = Number(digits ?? (["x", "xo", "cs"].includes(name) ? faces : 1));
  const hits = ({ result }: DieResult): boolean =>
    (comparison.includes("=") && result === target) ||
    (comparison[0] === "<" && result < target) ||
    (comparison[0] === ">" && result > target);
  const active = results.filter((result) => result.active);
  const rising = active.toSorted((a, b) => a.result - b.result);
  const discard = (from: DieResult[], count: number): void => {
    for (const result of from.slice(0, Math.max(count, 0))) Object.assign(result, { active: false, discarded: true });
  };

  if (name === "k" || name === "kh") discard(rising, active.length - target);
  else if (name === "kl") discard(rising.reverse(), active.length - target);
  else if (name === "d" || name === "dl") discard(rising, target);
  else if (name === "dh") discard(rising.reverse(), target);
  else if (name === "min" || name === "max") {
    for (const die of active)
      if (name === "min" ? die.result < target : die.result > target)
        Object.assign(die, { count: target, rerolled: true });
  } else if (name === "cs" || name === "cf") {
    for (const die of active)
      Object.assign(die, { count: Number(hits(die)), [name === "cs" ? "success" : "failure"]: hits(die) });
  } else if (["r", "rr", "x", "xo"].includes(name)) {
    for (const die of active) {
      if (!throwDie || !hits(die)) continue;
      Object.assign(die, name[0] === "r" ? { active: false, rerolled: true } : { exploded: true });
      const next = throwDie();
      if (name === "rr" || name === "x") active.push(next);
    }
  } else lacks(`the dice modifier "${modifier}"`);
}
