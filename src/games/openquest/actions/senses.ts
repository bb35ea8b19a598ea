// What sorcerers do without a spell: sensing, hiding, and fighting spirits.
import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice, targetsChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import { around, targetsField } from "../../../core/actions/targets";
import { itemsOf } from "../../../core/items";
import { adjust, set } from "../../../core/ledger/change";
import { publicName, sceneOf } from "../../../core/public-face";
import { DEAD } from "../../../core/statuses";
import { listed } from "../../../core/text";
import { type PercentileGrade, PERCENTILE_GRADES } from "../../../dice/percentile";
import {
  asCharacter,
  asSorcerer,
  type Character,
  isSorcerer,
  MP,
  others,
  picked,
  pointsOf,
  showsMagic,
} from "../characters";
import { breakingOff, castingsOf, endingEverywhere, runningOn } from "../running";
import { deny, optionsOf, say, selectField, toggleField, warnIf, wholeField } from "../words";
import { warded } from "./attack";
import { planName, strainForecast } from "./builder";
import { ask, next } from "./requests";
import { chosenTest, rolling, tellTest, testFacts, testOdds } from "./rolling";

const SENSES = ["magic", "life", "emotion"] as const;
const EYE = "systems/sorceries/icons/openquest/third-eye.svg";

function trace(actor: Character, seek: (typeof SENSES)[number]): string {
  if (seek === "life") return actor.statuses.has(DEAD) ? "" : say("actions.sense.alive");
  if (seek === "emotion") return actor.system.mood;
  return listed([
    ...(actor.system.potent && isSorcerer(actor) ? [say("fields.potent")] : []),
    ...runningOn(actor).flatMap(({ kind }) => (kind === "swoon" ? [] : say(`spells.${kind}`))),
    ...castingsOf(actor).map(({ plan }) => say("actions.sense.casting", { name: planName(plan) })),
    ...itemsOf(actor, "openquestTalisman").map(({ name }) => name),
  ]);
}

/** The GM is shown what there is to find, and says how much of it is within reach. */
export const sense = defineAction({
  id: "openquest.sense",
  choices: { seek: v.optional(v.picklist(SENSES), "magic"), discern: tickChoice, scene: idChoice },
  facts: { ...testFacts, found: v.array(v.object({ label: v.string(), text: v.string() })) },
  verdicts: PERCENTILE_GRADES,
  subject: asSorcerer,
  suggest: (actor) => ({ scene: sceneOf(actor)?.id ?? "" }),
  form: () => [{ ...selectField("seek", optionsOf("senses", SENSES)), type: "choice" }, toggleField("discern")],
  prepare(actor, { seek, discern, scene }, earlier) {
    const found = around(actor, scene).map((each) => ({
      label: publicName(each),
      text: trace(asCharacter(each), seek),
    }));
    const facts = earlier ?? { test: chosenTest(actor, "sorcery"), found: found.filter(({ text }) => text) };
    return {
      facts,
      ...(discern ? rolling(actor, facts.test) : { judge: (): PercentileGrade => "success" }),
      secret: actor.system.secret,
      forecast: {
        odds: discern ? testOdds(facts.test) : [],
        notes: [say("actions.sense.reach")],
        warnings: warnIf(actor.system.abandoned, "senseless"),
      },
      resolve: () => ({}),
    };
  },
  tell: (step) => ({
    title: say("actions.sense.title", { what: say(`senses.${step.choices.seek}`) }),
    img: EYE,
    ...tellTest(step),
    rows: game.user.isGM ? step.facts.found : [],
    lines: [say(`actions.sense.${!game.user.isGM ? "reach" : step.facts.found.length > 0 ? "forGm" : "nothing"}`)],
  }),
});

/** Lets all magic go, so as not to be sensed. Done again, it takes magic back up. */
export const abandon = defineAction({
  id: "openquest.abandon",
  choices: {},
  facts: {},
  subject: asSorcerer,
  prepare(actor) {
    const { abandoned, secret } = actor.system;
    const losses = [adjust(actor, MP, -pointsOf(actor)), ...breakingOff(actor)];
    const ends = endingEverywhere(({ caster, kind }) => caster === actor.uuid && kind !== "swoon");
    return {
      facts: {},
      secret,
      forecast: abandoned
        ? { heading: { text: say("actions.abandon.resume") }, notes: [say("actions.abandon.resumeNote")] }
        : { warnings: [say("warnings.abandon", { points: pointsOf(actor) })] },
      judge: () => (abandoned ? "resumed" : "abandoned"),
      resolve: () => ({
        changes: [set(actor, "system.abandoned", !abandoned), ...(abandoned ? [] : [...losses, ...ends])],
      }),
    };
  },
  tell: ({ verdict }) => ({
    title: say(`actions.abandon.${verdict}`),
    img: "systems/sorceries/icons/openquest/hidden.svg",
  }),
});

function isProjecting(actor: Character): boolean {
  return runningOn(actor, "project").length > 0;
}

/** Spends Magic Points to strip as many from someone who is Projecting. */
export const assail = defineAction({
  id: "openquest.assail",
  choices: { amount: v.optional(wholeChoice(1), 1), targets: targetsChoice },
  facts: {},
  subject: asSorcerer,
  form(actor, { targets }) {
    const spirits = others(actor, targets).filter((each) => isProjecting(each) && showsMagic(each));
    return [{ ...wholeField("spend", { min: 1 }), name: "amount" }, targetsField(spirits, { many: false })];
  },
  prepare(actor, { amount, targets }, earlier) {
    const [spirit, another] = picked(targets);
    if (!spirit || another || !(earlier || (isProjecting(spirit) && showsMagic(spirit)))) deny("oneSpirit");
    return {
      facts: {},
      secret: actor.system.secret || spirit.system.secret,
      forecast: { ...strainForecast(actor, amount), notes: [say("actions.assail.note")] },
      judge: () => "struck",
      resolve: () => ({
        requests: [next("pay", actor, { amount }), ...warded(actor, spirit, [ask("pay", spirit, { amount })])],
      }),
    };
  },
  tell: () => ({ title: say("actions.assail.name"), img: "systems/sorceries/icons/openquest/ghost.svg" }),
});
