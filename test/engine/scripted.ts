// An action that does what a test says, for orders of changes that no one game has a short way to.
import * as v from "valibot";
import { addActions, dataChoice, defineAction, request, useLanguage, wholeChoice } from "../../src/engine/index.ts";
import { MANA } from "../e2e/street/cast.ts";
import type { Card, Seat } from "../memory/index.ts";
import { language } from "../memory/system.ts";

const ID = "core.scripted";

useLanguage(() => ({
  ...language,
  format: (key, values) => (key.endsWith(".scripted.name") ? "Scripted" : language.format(key, values)),
}));

interface Script {
  /** The changes of its first verdict, 0. */
  does?: object[];
  /** Those of any other, which also asks for nothing. */
  overruled?: object[];
  /** The changes of a request that it makes of its actor. */
  asks?: object[];
  mana?: number;
}

const changes = () => dataChoice(v.optional(v.array(v.any()), []));

addActions([
  defineAction({
    id: ID,
    actor: (actor) => actor!,
    choices: { does: changes(), overruled: changes(), asks: changes(), mana: wholeChoice({ default: 0 }) },
    verdicts: "number",
    snapshot: ({ choices }) => ({ facts: {}, cost: { path: MANA as never, amount: choices.mana } }),
    judge: () => 0,
    resolve: ({ actor, choices: { does, overruled, asks }, verdict }) =>
      verdict === 0
        ? { changes: does, requests: asks.length > 0 ? [request(ID, actor, { does: asks })] : [] }
        : { changes: overruled },
    prompt: () => ({ text: "Scripted", answers: [{ label: "Go on" }] }),
    cardContent: () => ({ title: "Scripted" }),
  }),
]);

export function scripted(gm: Seat, actor: string, script: Script): Promise<Card> {
  return gm.act(ID, actor, script);
}

export const setting = (doc: string, path: string, to: unknown) => ({ kind: "set", doc, path, to });
export const adding = (doc: string, path: string, by: number) => ({ kind: "adjust", doc, path, by });
