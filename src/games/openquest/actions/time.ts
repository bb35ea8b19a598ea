// What ends when its time is up, or when someone ends it sooner.
import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice, wholeChoice } from "../../../core/actions/choices";
import { FIRED } from "../../../core/due";
import { fighting } from "../../../core/fights";
import { adjust, type Change, set, setListed } from "../../../core/ledger/change";
import { asCharacter, type Character, MP, pointsOf } from "../characters";
import type { Casting, Running } from "../data/records";
import { faded } from "../rules/points";
import { DAY, HOUR, MINUTE, ROUND } from "../rules/spells";
import {
  breakingOff,
  castingOf,
  ending,
  isSecret,
  nameOf,
  now,
  runningOn,
  shifting,
  spellOn,
  timeLeft,
} from "../running";
import { deny, optionsOf, say, selectField, span, wholeField } from "../words";
import { planName } from "./builder";
import { completing, isSecretPlan } from "./casting";
import { ask } from "./requests";

export const HOURGLASS = "systems/sorceries/icons/openquest/hourglass.svg";

/** The surplus Magic Points that will have faded `ahead` seconds from now, and the changes that take them. */
export function fading(actor: Character, ahead = 0): { points: number; changes: Change[] } {
  const { fadesAt, maxMp, healingRate } = actor.system;
  const surplus = pointsOf(actor) - maxMp;
  const points = fadesAt ? faded(surplus, now() + ahead - fadesAt, healingRate) : 0;
  const again = fadesAt && points < surplus ? fadesAt + points * healingRate * HOUR - ahead : 0;
  return { points, changes: [adjust(actor, MP, -points), set(actor, "system.fadesAt", again)] };
}

/** The Afflictions that offer their test this round. */
export function coughsOf(actor: Character): Running[] {
  const afflictions = runningOn(actor, "affliction").filter((spell) => timeLeft(actor, spell) > 0);
  return actor.system.coughed !== String(now()) && afflictions.length > 0 && fighting(actor) ? afflictions : [];
}

export function endings(spells: readonly Running[]): string[] {
  return spells.map((spell) =>
    say(spell.kind === "swoon" ? "actions.lapse.wakes" : "actions.lapse.ends", { name: nameOf(spell) }),
  );
}

/** The clock runs this for each character that has something due. */
export const lapse = defineAction({
  id: "openquest.lapse",
  gmOnly: true,
  choices: { over: v.optional(v.array(v.string()), []) },
  facts: { lines: v.array(v.string()) },
  subject: asCharacter,
  prepare(actor, choices) {
    const over = runningOn(actor).filter(({ id }) => choices.over.includes(id));
    const [coughs, fade] = [coughsOf(actor), fading(actor)];
    return {
      facts: { lines: [...endings(over), ...(fade.points > 0 ? [say("actions.lapse.fades")] : [])] },
      secret: [...over, ...coughs].some(isSecret) || (fade.points > 0 && actor.system.secret),
      judge: () => "passed",
      resolve: () => ({
        changes: [
          ...ending(actor, ({ id }) => choices.over.includes(id)),
          ...fade.changes,
          ...(coughs.length > 0 ? [set(actor, "system.coughed", String(now()))] : []),
        ],
        requests: coughs.map(({ id }) => ask("resist", actor, { id })),
      }),
    };
  },
  tell: ({ facts: { lines } }) => ({ title: say("actions.lapse.name"), img: HOURGLASS, lines }),
});

/** Completes a slow casting: when its time is up, or when the table stops counting rounds. */
export const finish = defineAction({
  id: "openquest.finish",
  choices: {},
  facts: { name: v.string() },
  subject: asCharacter,
  prepare(actor) {
    const { id, plan, free, hushed } = castingOf(actor) ?? deny("notCasting");
    const { changes = [], requests } = completing(actor, plan, free);
    return {
      facts: { name: planName(plan) },
      secret: hushed === true || isSecretPlan(actor, plan),
      judge: () => "cast",
      resolve: () => ({ changes: [...breakingOff(actor, [id]), ...changes], requests }),
    };
  },
  tell: ({ facts: { name } }) => ({ title: name, img: HOURGLASS, tags: [say("actions.finish.done")] }),
});

const UNITS = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY };
const Unit = v.picklist(["rounds", "minutes", "hours", "days"]);

function timerOf(actor: Character, id: unknown): Running | Casting {
  const timers = [castingOf(actor), ...runningOn(actor)];
  return timers.find((each) => each && each.id === id && each.until !== null) ?? deny("notCasting");
}

/** Sets how long a spell or a casting has left. */
export const retime = defineAction({
  id: "openquest.retime",
  choices: { id: v.string(), left: v.optional(wholeChoice(1), 1), unit: v.optional(Unit, "rounds") },
  facts: { name: v.string() },
  subject: asCharacter,
  suggest(actor, given) {
    if ("left" in given) return {};
    const seconds = timeLeft(actor, timerOf(actor, given.id));
    const unit = Unit.options.findLast((each) => seconds >= 2 * UNITS[each]) ?? "rounds";
    return { unit, left: Math.max(1, Math.round(seconds / UNITS[unit])) };
  },
  form: () => [wholeField("left", { min: 1 }), selectField("unit", optionsOf("units", Unit.options))],
  prepare(actor, { id, left, unit }) {
    const timer = timerOf(actor, id);
    const isCasting = "plan" in timer;
    const name = isCasting ? planName(timer.plan) : nameOf(timer);
    const by = left * UNITS[unit] - timeLeft(actor, timer);
    return {
      facts: { name },
      secret: isSecret({ caster: actor.uuid, ...timer }),
      forecast: { heading: { text: name, img: HOURGLASS } },
      judge: () => "set",
      resolve: () => ({ changes: [shifting(actor, id, by), setListed(actor, FIRED, id, false)] }),
    };
  },
  tell: ({ choices: { left, unit }, facts: { name } }) => ({
    title: name,
    img: HOURGLASS,
    tags: [say("time.left", { time: span(left * UNITS[unit]) })],
  }),
});

/** Ends one spell on a character or, with no `id`, their casting. */
export const end = defineAction({
  id: "openquest.end",
  choices: { id: idChoice },
  facts: { lines: v.array(v.string()) },
  subject: asCharacter,
  prepare(actor, { id }) {
    const spell = spellOn(actor, id);
    if (id ? !spell : !castingOf(actor)) deny("notCasting");
    const isOwn = !spell || spell.kind === "chant";
    return {
      facts: { lines: spell ? endings([spell]) : [say("actions.end.givenUp")] },
      secret: isSecret(spell ?? { ...castingOf(actor), caster: actor.uuid }),
      judge: () => "ended",
      resolve: () => ({ changes: isOwn ? breakingOff(actor) : ending(actor, (each) => each.id === id) }),
    };
  },
  tell: ({ facts: { lines } }) => ({ title: say("actions.end.name"), img: HOURGLASS, lines }),
});
