import { text, type Data } from "../../common/objects";
import { lacks } from "../../common/runtime";
import { Roll } from "./roll";
import { RollTerm, SETTLE, type DiceTerm, type EvaluateOptions } from "./terms";

function revive(roll: Roll | Data): Roll {
  return roll instanceof Roll ? roll : Roll.fromData(roll);
}

const ROLLS = Symbol("rolls");

/** A term made of whole rolls. */
export abstract class GroupTerm extends RollTerm {
  readonly [ROLLS]: Roll[];

  constructor({ rolls, options }: { rolls: (Roll | Data)[]; options?: Data }) {
    super({ options });
    this[ROLLS] = rolls.map(revive);
    this._evaluated = this[ROLLS].every((roll) => roll._evaluated);
  }

  get dice(): DiceTerm[] {
    return this[ROLLS].flatMap((roll) => roll.dice);
  }
  override get isDeterministic(): boolean {
    return !this.dice.length;
  }

  override [SETTLE](options: EvaluateOptions): void {
    for (const roll of this[ROLLS]) roll.evaluateSync({ ...options, strict: false, nested: true });
  }
}

export class ParentheticalTerm extends GroupTerm {
  constructor({ roll, options }: { roll: Roll | Data; options?: Data }) {
    super({ rolls: [roll], options });
  }

  static override SERIALIZE_ATTRIBUTES = ["roll"];

  get roll(): Roll {
    return this[ROLLS][0]!;
  }
  get expression(): string {
    return `(${this.roll.formula})`;
  }
  get total(): number | undefined {
    return this.roll.total;
  }
}

export class FunctionTerm extends GroupTerm {
  readonly rolls = this[ROLLS];
  fn: string;

  constructor(data: { fn: string; rolls: (Roll | Data)[]; options?: Data }) {
    super(data);
    this.fn = data.fn;
    if (typeof Reflect.get(Math, this.fn) !== "function") throw new Error(`The function "${this.fn}" is not known.`);
  }

  static override SERIALIZE_ATTRIBUTES = ["fn", "rolls"];

  get expression(): string {
    return `${this.fn}(${this[ROLLS].map((roll) => roll.formula).join(", ")})`;
  }
  get total(): number {
    return (Reflect.get(Math, this.fn) as (...values: unknown[]) => number)(...this[ROLLS].map((roll) => roll.total));
  }
}

export class PoolTerm extends GroupTerm {
  readonly rolls = this[ROLLS];
  modifiers: string[];

  constructor(data: { rolls: (Roll | Data)[]; modifiers?: string[]; options?: Data }) {
    super(data);
    this.modifiers = data.modifiers ?? [];
  }

  static override SERIALIZE_ATTRIBUTES = ["modifiers", "rolls"];

  static fromRolls(rolls: Roll[]): PoolTerm {
    return new this({ rolls });
  }

  get expression(): string {
    return `{${this[ROLLS].map((roll) => roll.formula).join(",")}}${this.modifiers.join("")}`;
  }
  get total(): number {
    const kept = this.modifiers.reduce(
      (totals, modifier) => {
        const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? lacks(`the pool modifier "${text(modifier)}"`);
        return totals.toSorted((a, b) => (end === "l" ? a - b : b - a)).slice(0, Number(count || 1));
      },
      this[ROLLS].map((roll) => roll.total ?? NaN),
    );
    return kept.reduce((sum, total) => sum + total, 0);
  }
}
