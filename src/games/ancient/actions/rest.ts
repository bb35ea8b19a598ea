// Time passing: for the party, and for every spell that is running.
import * as v from "valibot";
import { act, startAction } from "../../../core/actions/act";
import { defineAction, nobody, type Request } from "../../../core/actions/action";
import { targetsChoice, wholeChoice } from "../../../core/actions/choices";
import { changeRow, rowPhrase } from "../../../core/actions/forecast";
import { partyOf } from "../../../core/actions/targets";
import type { Row } from "../../../core/chat/story";
import { setOffDue } from "../../../core/due";
import { adjust, type Change, remove, set } from "../../../core/ledger/change";
import {
  asCharacter,
  BLINDED,
  type Character,
  committedBy,
  everyone,
  partyField,
  picked,
  regain,
  type Spell,
  spellsOf,
  willpowerLeft,
} from "../characters";
import { type Health, mend } from "../rules/harm";
import { casterOf, dailyCheck, ending, lastingSpells, minutesLeft, resistance, timeText } from "../spells";
import { choiceField, fullWidth, optionsOf, say, wholeField } from "../words";
import { blindness, seesAgain } from "./afflictions";
import { healthChanges, healthOf } from "./harm";
import { next } from "./requests";

const SPANS = ["scene", "day", "story"] as const;
type Span = (typeof SPANS)[number];
const HOURS = { scene: 1, day: 24, story: 24 * 7 };
const ICON = "systems/sorceries/icons/ancient/sands-of-time.svg";
const span = v.optional(v.picklist(SPANS), "day");

/** A day heals all bashing damage and one lethal level. The end of a story heals everything. */
function healthAfter(actor: Character, length: Span): Health {
  const health = healthOf(actor);
  if (length === "scene") return health;
  return length === "story"
    ? mend(health, Infinity, "aggravated")
    : mend(mend(health, Infinity, "bashing"), 1, "lethal");
}

function restored(actor: Character, length: Span): Change & { by: number } {
  return regain(actor, length === "scene" ? 0 : Infinity);
}

function abandoned(actor: Character, length: Span): Spell[] {
  return length === "scene" ? [] : spellsOf(actor, "shaping");
}

function outlook(actor: Character, length: Span): Row {
  const [willpower, health] = [willpowerLeft(actor), healthOf(actor).value];
  const rows = [
    changeRow(say("values.willpower.value"), willpower, restored(actor, length).by),
    changeRow(say("values.health.value"), health, healthAfter(actor, length).value - health),
  ];
  const kept = Object.entries({ committed: committedBy(actor), held: spellsOf(actor, "held").length });
  const parts = [
    ...rows.map(rowPhrase),
    ...kept.flatMap(([key, count]) => (count > 0 ? say(`actions.rest.${key}`, { count }) : [])),
    ...abandoned(actor, length).map(({ name }) => say("warnings.losesSpell", { name })),
  ];
  return { label: actor.name, text: parts.join(" · ") };
}

/** One character's recovery. It moves no clock. */
export const recover = defineAction({
  id: "ancient.recover",
  choices: { span },
  facts: {},
  subject: asCharacter,
  prepare: (actor, { span: length }) => ({
    facts: {},
    forecast: { rows: [outlook(actor, length)], notes: [say(`actions.rest.${length}`)] },
    judge: () => "rested",
    resolve: () => ({
      changes: [
        restored(actor, length),
        ...abandoned(actor, length).map(remove),
        ...blindness(actor, false),
        ...healthChanges(actor, healthAfter(actor, length)),
        ...(length === "story" ? [set(actor, "system.learned", false)] : []),
      ],
    }),
  }),
  tell: () => ({ title: say("actions.recover.name"), img: ICON }),
});

/** What this many minutes do to the world's spells. */
function ageing(minutes: number): { changes: Change[]; requests: Request[] } {
  const changes: Change[] = [];
  const requests: Request[] = [];
  for (const spell of lastingSpells()) {
    if (minutesLeft(spell) <= minutes) {
      changes.push(...ending(casterOf(spell), [spell]));
      continue;
    }
    const { day, owed } = dailyCheck(spell, minutes);
    changes.push(adjust(spell, "system.passed", minutes), set(spell, "system.checked", day));
    requests.push(
      ...owed.map((target) => ({ ...resistance(casterOf(spell), spell, spell.system, target), secret: true })),
    );
  }
  return { changes, requests };
}

export const rest = defineAction({
  id: "ancient.rest",
  gmOnly: true,
  choices: { span, hours: v.optional(wholeChoice(0)), targets: targetsChoice },
  facts: {},
  wide: true,
  subject: nobody,
  suggest: (_none, given) => ({
    hours: HOURS[v.parse(v.fallback(span, "day"), given.span)],
    targets: partyOf("ancient").map(({ uuid }) => uuid),
  }),
  revise: (_none, chosen, changed) => (changed === "span" ? { hours: HOURS[chosen.span] } : {}),
  form: (_none, { targets }) =>
    fullWidth([choiceField("span", optionsOf("spans", SPANS)), wholeField("hours"), partyField(targets)]),
  prepare(_none, { span: length, hours = 0, targets }) {
    const party = picked(targets);
    const spells = lastingSpells().map((spell) => {
      const left = minutesLeft(spell) - hours * 60;
      return { label: spell.name, text: left > 0 ? timeText(left) : say("actions.rest.ends") };
    });
    return {
      facts: {},
      forecast: {
        rows: [...party.map((actor) => outlook(actor, length)), ...spells],
        notes: [say(`actions.rest.${length}`)],
      },
      judge: () => "rested",
      resolve() {
        const { changes, requests } = ageing(hours * 60);
        const resting = length === "scene" ? [] : party;
        const rests = resting.map((actor) => next("recover", actor, { span: length }));
        return { changes, requests: [...rests, ...requests] };
      },
    };
  },
  tell: ({ choices }) => ({
    title: say(`spans.${choices.span}`),
    img: ICON,
    tags: [timeText((choices.hours ?? 0) * 60)],
  }),
});

/** Ends the spells and the blindness that have run out, and calls for the daily checks that are due. */
export async function timePassed(): Promise<void> {
  for (const item of lastingSpells()) {
    const [caster, { day, owed }, isOver] = [casterOf(item), dailyCheck(item), minutesLeft(item) <= 0];
    // A check for NPCs alone would show how strong their wills are.
    const mode = owed.some(({ hasPlayerOwner }) => hasPlayerOwner) ? "public" : "gm";
    await setOffDue(caster, { [item.uuid]: isOver }, () => act("ancient.end", caster, { item }));
    if (isOver || owed.length === 0) continue;
    await setOffDue(caster, { [`${item.id} ${day}`]: true }, () =>
      startAction("ancient.challenge", caster, { choices: { item, targets: owed }, ask: false, mode }),
    );
  }
  for (const actor of everyone().filter(({ system }) => system.blindUntil > 0)) {
    await setOffDue(actor, { [BLINDED]: seesAgain(actor) }, () => act("ancient.blind", actor, { turns: 0 }));
  }
}
