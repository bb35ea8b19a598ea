// A new day. Magic has a step of its own, so that a secret sorcerer rests on the card like anyone else.
import * as v from "valibot";
import { defineAction, nobody } from "../../../core/actions/action";
import { targetsChoice, tickChoice } from "../../../core/actions/choices";
import { partyOf, targetsField } from "../../../core/actions/targets";
import type { Row } from "../../../core/chat/story";
import { itemsOf } from "../../../core/items";
import { adjust, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { refuse } from "../../../core/refusal";
import { signed } from "../../../core/text";
import {
  asCharacter,
  type Character,
  CHARGE,
  HP,
  MAJOR_WOUND,
  MP,
  partyField,
  picked,
  pointsOf,
  UNCONSCIOUS,
} from "../characters";
import type { Running } from "../data/records";
import { regained } from "../rules/points";
import { DAY, ROUND } from "../rules/spells";
import { breakingOff, ending, isBusy, isSecret, runningOn, shifting, timeLeft } from "../running";
import { say, toggleField } from "../words";
import { next } from "./requests";
import { endings, fading } from "./time";

const SUNRISE = "systems/sorceries/icons/openquest/sunrise.svg";

function recovery(actor: Character, deprived: boolean): { hp: number; mp: number } {
  const { healingRate, maxHp, maxMp, abandoned } = actor.system;
  const rate = healingRate * (runningOn(actor, "heal").length > 0 ? 2 : 1);
  return {
    hp: regained(storedNumber(actor, HP), maxHp, rate),
    mp: deprived || abandoned ? 0 : regained(pointsOf(actor), maxMp, rate),
  };
}

function preview(actor: Character, deprived: boolean): Row {
  const { hp, mp } = recovery(actor, deprived);
  return {
    label: actor.name,
    text: say("actions.rest.gains", { hp: signed(hp), mp: signed(mp - fading(actor, DAY).points) }),
  };
}

export const rest = defineAction({
  id: "openquest.rest",
  choices: { deprived: tickChoice },
  facts: {},
  subject: asCharacter,
  suggest: (actor) => ({ deprived: actor.system.deprived }),
  form: () => [toggleField("deprived")],
  prepare(actor, { deprived }) {
    const { hp, mp } = recovery(actor, deprived);
    const isWhole = storedNumber(actor, HP) + hp >= actor.system.maxHp;
    const hasItems = itemsOf(actor, "openquestTalisman").length > 0;
    const hasMagic = mp > 0 || hasItems || actor.system.fadesAt > 0 || runningOn(actor).length > 0 || isBusy(actor);
    const isPrivate = actor.system.secret || runningOn(actor).some(isSecret);
    return {
      facts: {},
      forecast: { rows: [preview(actor, deprived)], notes: [say("actions.rest.note")] },
      judge: () => "rested",
      resolve: () => ({
        changes: [
          adjust(actor, HP, hp),
          setStatus(actor, UNCONSCIOUS, false),
          ...(isWhole ? [setStatus(actor, MAJOR_WOUND, false)] : []),
        ],
        requests: hasMagic ? [{ ...next("renew", actor, { amount: mp }), secret: isPrivate }] : [],
      }),
    };
  },
  tell: () => ({ title: say("actions.rest.name"), img: SUNRISE }),
});

function outlasts(actor: Character, spell: Running): boolean {
  return spell.until !== null && timeLeft(actor, spell) > DAY + ROUND;
}

/** Magic Points come back, items recharge, and everything that lasts is a day older. */
export const renew = defineAction({
  id: "openquest.renew",
  followUp: true,
  choices: { amount: v.number() },
  facts: { lines: v.optional(v.array(v.string()), []) },
  verdicts: "number",
  subject: asCharacter,
  prepare: (actor, { amount }) => ({
    facts: { lines: endings(runningOn(actor).filter((spell) => !outlasts(actor, spell))) },
    judge: () => amount,
    resolve: (gained: number) => ({
      changes: [
        adjust(actor, MP, gained),
        ...fading(actor, DAY).changes,
        ...breakingOff(actor),
        ...ending(actor, (spell) => !outlasts(actor, spell)),
        ...runningOn(actor).flatMap((spell) => (outlasts(actor, spell) ? shifting(actor, spell.id, -DAY) : [])),
        ...itemsOf(actor, "openquestTalisman").map((item) => {
          const { charge, recharge } = item.system;
          return adjust(item, CHARGE, regained(charge.value, charge.max, recharge));
        }),
      ],
    }),
  }),
  tell: ({ facts: { lines } }) => ({ title: say("actions.renew.name"), lines }),
});

export const newDay = defineAction({
  id: "openquest.newDay",
  gmOnly: true,
  choices: { targets: targetsChoice, deprived: targetsChoice },
  facts: {},
  subject: nobody,
  suggest() {
    const party = partyOf("openquest").map(asCharacter);
    return {
      targets: party.map(({ uuid }) => uuid),
      deprived: party.flatMap(({ uuid, system }) => (system.deprived ? uuid : [])),
    };
  },
  form: (_none, { targets }) => [
    partyField(targets),
    { ...targetsField(picked(targets), { label: say("fields.deprived") }), name: "deprived" },
  ],
  prepare(_none, { targets, deprived }) {
    const party = picked(targets);
    if (party.length === 0) refuse("refusals.noTargets");
    const goesWithout = ({ uuid }: Character): boolean => deprived.includes(uuid);
    return {
      facts: {},
      forecast: { rows: party.map((actor) => preview(actor, goesWithout(actor))), notes: [say("actions.rest.note")] },
      judge: () => "rested",
      resolve: () => ({ requests: party.map((actor) => next("rest", actor, { deprived: goesWithout(actor) })) }),
    };
  },
  tell: () => ({ title: say("actions.newDay.name"), img: SUNRISE }),
});
