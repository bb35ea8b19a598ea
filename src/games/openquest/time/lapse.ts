import * as v from "valibot";
import { defineDicelessAction, referencesChoice, request } from "../../../engine";
import { asCharacter } from "../characters";
import { endingLines, endSpells, findRunning, isSecret, markAfflictionTested, runningOn } from "../conditions/running";
import { HOURGLASS_ICON } from "../durations";
import { fadeSurplus } from "../points/surplus";
import { localize, refuse } from "../strings";
import { afflictionTestsDue } from "./due";

/** The clock runs this for each character that has something due. `over` is the ids of the spells that have run out. */
export const lapse = defineDicelessAction({
  id: "openquest.lapse",
  gmOnly: true,
  actor: asCharacter,
  choices: { over: referencesChoice() },
  facts: { lines: v.array(v.string()) },

  lapses: ({ actor, choices: { over } }) =>
    over.length > 0 && !over.some((id) => findRunning(actor, id)) ? localize("lapses.wornOff") : undefined,
  plan({ world, actor, choices }) {
    const over = runningOn(actor).filter(({ id }) => choices.over.includes(id));
    const afflictions = afflictionTestsDue(world, actor).filter(({ id }) => !choices.over.includes(id));
    const fading = fadeSurplus(world, actor);
    if (over.length + afflictions.length + fading.points === 0) refuse("nothingDue", { name: actor.name });

    const changes = [...endSpells(world, actor, over), ...fading.changes];
    if (afflictions.length > 0) changes.push(markAfflictionTested(world, actor));
    const hasSecretSpell = [...over, ...afflictions].some((spell) => isSecret(world, spell));
    return {
      facts: { lines: [...endingLines(world, over), ...fading.lines] },
      secret: hasSecretSpell || (fading.points > 0 && actor.system.secret),
      changes,
      requests: afflictions.map(({ id }) => request("openquest.resist", actor, { id })),
    };
  },

  cardContent: ({ facts: { lines } }) => ({ title: localize("actions.lapse.name"), img: HOURGLASS_ICON, lines }),
});
