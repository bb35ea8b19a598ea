import { text, type Data } from "../../common/objects";
import { lacks } from "../../common/runtime";
import { Roll } from "./roll";
import { RollTerm, type DiceTerm, type EvaluateOptions } from "./terms";

function revive(roll: Roll | Data): Roll {
  return roll instanceof Roll ? roll : Roll.fromData(roll);
}

/** A term made of whole rolls. */
export abstract class GroupTerm extends RollTerm {
  rolls: Roll[];

  constructor({ rolls, options }: { rolls: (Roll | Data)[]; options?: Data }) {
    super({ options });
    this.rolls = rolls.map(revive);
    this._evaluated = this.rolls.every((roll) => roll._evaluated);
  }

  static override SERIALIZE_ATTRIBUTES = ["rolls"];

  get dice(): DiceTerm[] {
    return this.rolls.flatMap((roll) => roll.dice);
  }
  override get isDeterministic(): boolean {
    return !this.dice.length;
  }

  override _evaluateSync(options: EvaluateOptions): void {
    for (const roll of this.rolls) roll.evaluateSync({ ...options, strict: false, nested: true });
  }
}

export class ParentheticalTerm extends GroupTerm {
  get expression(): string {
    return `(${this.rolls[0]!.formula})`;
  }
  get total(): number | undefined {
    return this.rolls[0]!.total;
  }
}

export class FunctionTerm extends GroupTerm {
  fn: string;

  constructor(data: { fn: string; rolls: (Roll | Data)[]; options?: Data }) {
    super(data);
    this.fn = data.fn;
    if (typeof Reflect.get(Math, this.fn) !== "function") throw new Error(`The function "${this.fn}" is not known.`);
  }

  static override SERIALIZE_ATTRIBUTES = ["fn", "rolls"];

  get expression(): string {
    return `${this.fn}(${this.rolls.map((roll) => roll.formula).join(", ")})`;
  }
  get total(): number {
    return (Reflect.get(Math, this.fn) as (...values: unknown[]) => number)(...this.rolls.map((roll) => roll.total));
  }
}

export class PoolTerm extends GroupTerm {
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
    return `{${this.rolls.map((roll) => roll.formula).join(",")}}${this.modifiers.join("")}`;
  }
  get total(): number {
    const kept = this.modifiers.reduce(
      (totals, modifier) => {
        const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? lacks(`the pool modifier "${text(modifier)}"`);
        return totals.toSorted((a, b) => (end === "l" ? a - b : b - a)).slice(0, Number(count || 1));
      },
      this.rolls.map((roll) => roll.total ?? NaN),
    );
    return kept.reduce((sum, total) => sum + total, 0);
  }
}
