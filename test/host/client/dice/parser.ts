import { CONFIG } from "../core/config";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./groups";
import { Roll } from "./roll";
import { MODIFIER, NumericTerm, OperatorTerm, type RollTerm } from "./terms";

/** Reads a formula whose @data has been filled in. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();
  const fail = (): never => {
    throw new Error(`Can't read the formula "${formula}"${rest ? ` at "${rest}"` : ""}.`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const modifiers = (source = ""): string[] => source.match(MODIFIER) ?? [];

  function list(close: RegExp): { rolls: Roll[]; after?: string } {
    const rolls = [Roll.fromTerms(expression())];
    while (take(/^,/)) rolls.push(Roll.fromTerms(expression()));
    return { rolls, after: (take(close) ?? fail())[1] };
  }

  function dice(number: number): RollTerm | undefined {
    const match = take(/^d(?:(\d+)|([a-z])(?![a-z]*\()|\()([a-z][a-z\d<>=]*)?/i);
    if (!match) return undefined;
    const [, digits, letter, tail] = match;
    const cls = CONFIG.Dice.terms[letter ?? "d"] ?? fail();
    if (letter) return new cls({ number, modifiers: modifiers(tail) });
    return new cls({
      number,
      faces: digits ? Number(digits) : constant(list(/^\)/).rolls),
      modifiers: modifiers(tail),
    });
  }

  function constant(rolls: Roll[]): number {
    return rolls[0]!.evaluateSync().total!;
  }

  function operand(): RollTerm {
    const number = take(/^-?(\d+\.?\d*|\.\d+)/);
    if (number) return dice(Number(number[0])) ?? new NumericTerm({ number: Number(number[0]) });
    const call = !/^d\(/i.test(rest) && take(/^([a-z]+)\(/i);
    if (call) return new FunctionTerm({ fn: call[1]!, rolls: list(/^\)/).rolls });
    if (take(/^\(/)) {
      const { rolls } = list(/^\)/);
      return /^d[\d(]/i.test(rest) ? dice(constant(rolls))! : new ParentheticalTerm({ roll: rolls[0]! });
    }
    if (!take(/^\{/)) return dice(1) ?? fail();
    const { rolls, after } = list(/^\}([a-z\d<>=]*)/);
    return new PoolTerm({ rolls, modifiers: modifiers(after) });
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    for (;;) {
      take(/^\+/);
      if (take(/^-(?![\d.]+(?![\d.]*d))/i))
        terms.push(new NumericTerm({ number: -1 }), new OperatorTerm({ operator: "*" }));
      const term = operand();
      const flavor = take(/^\[([^\]]*)\]/);
      if (flavor) term.options.flavor = flavor[1];
      const operator = take(/^[-+*/%]/);
      terms.push(term);
      if (!operator) return terms;
      terms.push(new OperatorTerm({ operator: operator[0] }));
    }
  }

  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}

export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let operator = "+";
  for (const term of terms) {
    if (term instanceof OperatorTerm) operator = term.operator;
    else if (operator === "+" || operator === "-") addends.push(Number(term.total) * (operator === "-" ? -1 : 1));
    else {
      const [left, right] = [addends.pop()!, Number(term.total)];
      addends.push(operator === "*" ? left * right : operator === "/" ? left / right : left % right);
    }
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}
