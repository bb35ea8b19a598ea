import * as v from "valibot";
import { anyone } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { request } from "../changes/outcome";
import { referencesChoice } from "../choices/values";
import { conditionsOn, endConditions } from "../conditions/conditions";
import { GENERAL, type GeneralCondition } from "../conditions/general";
import { END_CONDITIONS } from "../conditions/pending";
import { saveToEnd } from "../conditions/stakes";
import { formatList } from "../text/format";
import { refuse } from "../text/refusal";
import { gameChoice } from "./game-choice";

/** Ends general conditions, by hand or by the clock, and asks for the saves that could end others. */
export const endGeneralConditions = defineDicelessAction({
  id: END_CONDITIONS,
  passive: true,
  actor: anyone,
  choices: { ended: referencesChoice(), tested: referencesChoice(), game: gameChoice() },
  facts: { names: v.array(v.string()) },
  gameFor: ({ game }) => game,
  plan({ world, actor, choices }) {
    const among = (ids: string[]): GeneralCondition[] =>
      conditionsOn(actor, GENERAL).filter(({ id }) => ids.includes(id));
    const [ended, tested] = [among(choices.ended), among(choices.tested)];
    const all = [...ended, ...tested];
    if (all.length === 0) refuse("conditions.gone");
    const saves = tested.flatMap((condition) => saveToEnd(actor, condition) ?? []);
    return {
      facts: { names: [...new Set(all.map(({ name }) => name))] },
      secret: all.some(({ secret }) => secret),
      changes: endConditions(world, actor, ({ id }) => ended.some((each) => each.id === id)),
      requests: saves.map((save) => request(save.action, actor, save.choices)),
    };
  },
  cardContent: ({ facts }) => ({ title: formatList(facts.names) }),
});
