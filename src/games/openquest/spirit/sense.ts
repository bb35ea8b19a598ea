import * as v from "valibot";
import { PERCENTILE_GRADES } from "../../../dice";
import {
  type Choosing,
  defineAction,
  formatList,
  isDead,
  itemsOf,
  nearby,
  oneOfChoice,
  only,
  publicName,
  referenceChoice,
  sceneOf,
  toggleChoice,
} from "../../../engine";
import { allCharacters, asCharacter, asSorcerer, type Character, isSorcerer } from "../characters";
import { secretHindranceWarnings } from "../conditions/helpless";
import { isUnder, runningOn } from "../conditions/running";
import { castingsOf } from "../conditions/slow-casting";
import {
  chosenTest,
  judgeTest,
  modifierChoice,
  spendFocus,
  testContent,
  testDice,
  testFacts,
  testOdds,
  testScores,
} from "../skills/rolling";
import { localize, warnIf } from "../strings";

const ICON = "systems/sorceries/icons/openquest/third-eye.svg";
const SENSES = ["magic", "life", "emotion"] as const;

/**
 * Text, "The Rules": sorcerers feel magic, life and emotion nearby, and test Sorcery for detail. The GM is shown what
 * there is to find, and says how much of it is within reach.
 */
export const sense = defineAction({
  id: "openquest.sense",
  secretRequests: true,
  actor: asSorcerer,
  choices: {
    seek: oneOfChoice(SENSES, { labels: "senses", style: "buttons" }),
    discern: toggleChoice(),
    modifier: { ...modifierChoice, when: ({ choices }: Choosing) => choices.discern },
    scene: referenceChoice({ suggest: (choosing: Choosing<Character>) => sceneOf(choosing, choosing.actor)?.id }),
  },
  facts: {
    ...testFacts,
    found: v.array(v.object({ label: v.string(), text: v.string() })),
    isFar: v.optional(v.boolean(), false),
  },
  verdicts: PERCENTILE_GRADES,

  snapshot({ world, actor, choices: { seek, discern, modifier, scene } }) {
    // Text, "Spell List and Casting Magic": the Sense spell feels magic from great distances.
    const isFar = seek === "magic" && isUnder(actor, "sense");
    const others = isFar ? allCharacters(world).filter(({ uuid }) => uuid !== actor.uuid) : nearby(world, actor, scene);
    const traces = others.map((other) => {
      return { label: publicName(world, other), text: traceOf(asCharacter(other), seek) };
    });
    return {
      facts: { test: chosenTest(world, actor, "sorcery", modifier), found: traces.filter(({ text }) => text), isFar },
      scores: discern ? testScores(actor, "sorcery") : [],
      spends: discern ? spendFocus(world, actor) : [],
      secret: actor.system.secret,
      warnings: [...warnIf(actor.system.abandoned, "senseless"), ...secretHindranceWarnings(world, actor)],
    };
  },

  preview: ({ choices, facts }) => ({
    odds: choices.discern ? testOdds(facts.test) : [],
    notes: [reachLine(facts)],
  }),
  dice: (attempt) => (attempt.choices.discern ? testDice(attempt) : undefined),
  judge: judgeTest,

  cardContent(step) {
    const { found, isFar } = step.facts;
    const adviceToGm = localize(found.length > 0 ? "actions.sense.forGm" : "actions.sense.nothing");
    return {
      ...testContent(step),
      title: localize(`actions.sense.titles.${step.choices.seek}`),
      img: ICON,
      rows: only("gm", found, []),
      lines: [only("gm", isFar ? localize("actions.sense.farForGm") : adviceToGm, reachLine(step.facts))],
    };
  },
});

function reachLine({ isFar }: { isFar: boolean }): string {
  return localize(isFar ? "actions.sense.far" : "actions.sense.reach");
}

/** What there is to sense of someone, or "" for nothing. */
function traceOf(actor: Character, seek: (typeof SENSES)[number]): string {
  if (seek === "life") return isDead(actor) ? "" : localize("actions.sense.alive");
  if (seek === "emotion") return actor.system.mood;

  const spells = runningOn(actor).filter(({ terms }) => terms.kind !== "swoon" && terms.kind !== "ended");
  const traces = [
    ...spells.map(({ terms }) => localize(`spells.${terms.kind}`)),
    ...castingsOf(actor).map(({ name }) => localize("actions.sense.casting", { name })),
    ...itemsOf(actor, "openquestTalisman").map(({ name }) => name),
  ];
  if (actor.system.potent && isSorcerer(actor)) traces.unshift(localize("fields.potent"));
  return formatList(traces);
}
