// Rest, and what a stretch of time does to demons.
import { nobody } from "../../../core/actions/action";
import { targetsChoice, tickChoice } from "../../../core/actions/choices";
import { candidates, present } from "../../../core/actions/targets";
import type { Row } from "../../../core/chat/story";
import { itemsOf } from "../../../core/items";
import { setStatus } from "../../../core/ledger/change";
import { findActor } from "../../../core/lookup";
import { refuse } from "../../../core/refusal";
import { DEAD, statusLabel } from "../../../core/statuses";
import { fromTo } from "../../../core/text";
import {
  amount,
  asCharacter,
  asDemon,
  type Character,
  clear,
  CONFUSED,
  CONTAINED,
  type Demon,
  isBound,
  isDemon,
  isSorcerer,
  knows,
  partyField,
  picked,
  raise,
  write,
} from "../characters";
import { wane as waning } from "../rules/demons";
import { afterRest } from "../rules/harm";
import { say, term, toggleField } from "../words";
import { type Deed, deed } from "./deed";
import { next } from "./requests";
import { banish } from "./stakes";

/** What a rest takes back to 0. */
const CLEARED = ["next", "tainted", "dazed", "held", "fatigue", "punished", "edge", "willed"];

/** A stretch of time: a Need falls due, and a demon that is starved or adrift loses Power. */
function waned(demon: Demon): Deed {
  const { origin, fed, pact, hostless, presence, power, drained } = demon.system;
  if (presence !== "present") return { secret: true, says: ["absent"] };
  const bound = isBound(demon);
  const hasToken = itemsOf(demon, "sorcererToken").length > 0;
  const { starves, fades } = waning({ origin, bound, fed, pact: pact !== "", hostless, hasToken });
  const left = Math.max(0, power - drained - Number(fades));
  const isKept = demon.statuses.has(CONTAINED) || origin === "immanent";
  const isDue = bound && fed && !pact;
  const fate = left > 0 ? "fades" : isKept ? "kept" : "banished";
  const says = [isDue && "due", starves && "starves", fades && fate].filter((key) => typeof key === "string");
  return {
    changes: [
      ...write(demon, { fed: fed && !isDue }),
      raise(demon, "rebellion", Number(starves)),
      ...(fades && fate === "banished"
        ? banish(demon)
        : [raise(demon, "drained", Math.max(0, power - drained - left))]),
    ],
    says: says.length > 0 ? says : ["result"],
    values: { left },
    secret: true,
  };
}

export const wane = deed("wane", { choices: {}, gmOnly: true, subject: asDemon }, waned);

/** What a rest would change, in words. */
function relief(actor: Character): string[] {
  const lasting = amount(actor, "lasting");
  const { victories, boosted } = actor.system;
  // How far someone is Dazed would tell a demon's Power.
  const cleared = (key: string): string =>
    key === "dazed" && !game.user.isGM ? term(key) : `${term(key)} ${fromTo(amount(actor, key), 0)}`;
  return [
    ...(lasting > 0 ? [`${term("lasting")} ${fromTo(lasting, afterRest(lasting))}`] : []),
    ...CLEARED.filter((key) => amount(actor, key) > 0).map(cleared),
    ...(victories.length > 0 ? [term("carry")] : []),
    ...(isSorcerer(actor) && actor.system.failures.length > 0 ? [term("retries")] : []),
    ...(boosted ? [term("boost")] : []),
    ...(actor.statuses.has(CONFUSED) ? [statusLabel(CONFUSED)] : []),
  ];
}

function restRow(actor: Character, isWaning = false): Row[] {
  const { says = [], values } = isWaning && isDemon(actor) ? waned(actor) : {};
  const parts = [
    ...relief(actor),
    ...(isDemon(actor) && !actor.system.fed ? [say("sheet.hungry")] : []),
    ...says.map((key) => say(`actions.wane.${key}`, values)),
  ];
  return parts.length > 0 ? [{ label: actor.name, text: parts.join(" · ") }] : [];
}

export const rest = deed("rest", { choices: {}, subject: asCharacter }, (actor) => ({
  changes: [
    raise(actor, "lasting", afterRest(amount(actor, "lasting")) - amount(actor, "lasting")),
    ...clear(actor, ...CLEARED),
    setStatus(actor, CONFUSED, false),
    ...write(actor, { victories: [], boosted: false, ...(isSorcerer(actor) && { failures: [] }) }),
  ],
  forecast: { rows: knows(actor) ? restRow(actor) : [], notes: [say("about.rest")] },
}));

/** The players' characters and their demons, and any other demon that is on the scene. */
function party(): string[] {
  const here = present("sorcerer");
  const isInPlay = (actor: Actor.Implementation): boolean => {
    if (!isDemon(actor)) return actor.hasPlayerOwner;
    const isAbout = here.includes(actor) || (findActor(actor.system.master)?.hasPlayerOwner ?? false);
    return isAbout && actor.system.presence === "present";
  };
  return candidates("sorcerer").flatMap((actor) => (isInPlay(actor) && !actor.statuses.has(DEAD) ? actor.uuid : []));
}

export const partyRest = deed(
  "partyRest",
  {
    choices: { targets: targetsChoice, wane: tickChoice },
    gmOnly: true,
    subject: nobody,
    suggest: () => ({ targets: party() }),
    form: (_none, { targets }) => [partyField(targets), toggleField("wane", { half: false })],
  },
  (_none, { targets, wane: isWaning }) => {
    const resting = picked(targets);
    if (resting.length === 0) refuse("refusals.noTargets");
    const requests = resting.flatMap((actor) => {
      const verbs = [...(relief(actor).length > 0 ? ["rest"] : []), ...(isWaning && isDemon(actor) ? ["wane"] : [])];
      return verbs.map((verb) => ({ ...next(verb, actor), secret: isDemon(actor) }));
    });
    const rows = resting.flatMap((actor) => restRow(actor, isWaning));
    return { requests, forecast: { rows, notes: [say("about.rest")] } };
  },
);
