import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  automaticRequest,
  type Basis,
  basis,
  type Change,
  type Choosing,
  definePartyRest,
  formatList,
  only,
  ownersOf,
  passTimeFor,
  publicName,
  type Row,
  set,
  wholeChoice,
  type World,
} from "../../../engine";
import { allCharacters, asCharacter, type Character, type Spell } from "../characters";
import { dailyCheck } from "../resisting/daily-checks";
import { inEffect, resistanceRequest } from "../resisting/resistance";
import { creaturesOf } from "../spells/lifting";
import { vacancy } from "../spells/slots";
import { casterOf, endSpell, isSecretSpell } from "../spells/spells";
import { lastingSpells, minutesLeft, runText, timeText } from "../spells/time";
import { localize, localizeShared } from "../strings";
import { conditionsEnded, endAfflictions, statusesLifted } from "./afflictions";
import { recoverySummary, REST_ICON, type Span, spanChoice, SPANS } from "./recovery";

const USUAL_HOURS: Record<Span, number> = { scene: 1, day: 24, story: 24 * 7 };

function usualHours({ choices }: Choosing): number {
  return USUAL_HOURS[SPANS.find((span) => span === choices.span) ?? "day"];
}

/** Something that has ended, with the uuid of whose it was if only they may be told. */
const Ended = v.object({ name: v.string(), secretOf: v.optional(v.string()) });

/** What the time does to one spell or one character. */
interface Passing {
  rows: Row[];
  changes: Change[];
  requests?: ActionRequest[];
  ended?: v.InferOutput<typeof Ended>[];
}

/** Time passes: for the party, and for every spell that is running. */
export const rest = definePartyRest({
  id: "ancient.rest",
  member: asCharacter,
  allowsNobody: true,
  choices: { span: spanChoice, hours: wholeChoice({ half: false, suggest: usualHours }) },
  wide: true,
  facts: { ended: v.optional(v.array(Ended), []) },

  revise: ({ choices }, changed) => (changed === "span" ? { hours: USUAL_HOURS[choices.span] } : {}),
  rest: (member, { world, choices: { span } }) => ({
    summary: recoverySummary(world, member, span),
    requests: span === "scene" ? [] : [automaticRequest("ancient.recover", member, { span })],
  }),
  plan({ world, choices: { span, hours } }) {
    const everyone = allCharacters(world);
    const spells = everyone.flatMap((caster) => lastingSpells(world, caster));
    const parts = [
      ...spells.map((spell) => ageSpell(world, spell, hours * 60)),
      ...everyone.flatMap((actor) => [endScene(world, actor), ageConditions(world, actor, hours * 3600)]),
    ];
    const over = spells.filter((spell) => minutesLeft(world, spell) <= hours * 60);
    const gone = creaturesOf(world, over);
    // A creature that is dismissed goes as it is, but for what it hands on.
    const isWithinGone = ({ doc }: Change): boolean => gone.some(({ uuid }) => `${doc}.`.startsWith(`${uuid}.`));
    const isKept = (change: Change): boolean =>
      !isWithinGone(change) ||
      "into" in change ||
      (change.kind === "delete" && gone.some(({ uuid }) => uuid === change.doc));
    return {
      leftOut: gone,
      facts: { ended: parts.flatMap(({ ended = [] }) => ended) },
      builtOn: hours > 0 ? groundsOf(everyone, spells) : [],
      preview: { rows: parts.flatMap(({ rows }) => rows), notes: [localize(`actions.rest.${span}`)] },
      changes: parts.flatMap(({ changes }) => changes).filter(isKept),
      requests: parts.flatMap(({ requests = [] }) => requests),
    };
  },
  cardContent: ({ choices: { span, hours }, facts }) => ({
    title: localize(`spans.${span}`),
    img: REST_ICON,
    tags: [timeText(hours * 60)],
    lines: facts.ended.map(({ name, secretOf }) =>
      only(secretOf ? ownersOf({ uuid: secretOf }) : "everyone", localize("actions.rest.ended", { name })),
    ),
  }),
});

/** A spell that had ended by now would come back without having aged. */
function groundsOf(everyone: readonly Character[], spells: readonly Spell[]): Basis[] {
  const casters = everyone.filter(({ system }) => system.nature === "sorcerer" || system.vacated.timed > 0);
  return [...spells.map((spell) => basis(spell, "system.state")), ...casters.map((each) => vacancy(each, "timed"))];
}

function ending(name: string, secretOf: Character | false): Pick<Passing, "rows" | "ended"> {
  return {
    rows: [{ label: name, text: localize("actions.rest.ends") }],
    ended: [secretOf ? { name, secretOf: secretOf.uuid } : { name }],
  };
}

function ageSpell(world: World, spell: Spell, minutes: number): Passing {
  const left = minutesLeft(world, spell) - minutes;
  if (left <= 0) {
    return { ...ending(spell.name, isSecretSpell(world, spell) && casterOf(spell)), changes: endSpell(world, spell) };
  }
  const { day, owed } = dailyCheck(world, spell, minutes);
  return {
    rows: [{ label: spell.name, text: runText(world, spell, minutes) }],
    changes: [adjust(spell, "system.passed", minutes), set(spell, "system.checked", day)],
    // The card is the whole table's, and who is under a spell may not be.
    requests: owed.map((target) => ({ ...resistanceRequest(casterOf(spell), inEffect(spell), target), secret: true })),
  };
}

function ageConditions(world: World, actor: Character, seconds: number): Passing {
  const changes = passTimeFor(world, actor, seconds, { newScene: true });
  return { changes, rows: conditionsEnded(changes).map((text) => ({ label: actor.name, text })) };
}

function endScene(world: World, actor: Character): Passing {
  const changes = endAfflictions(world, actor);
  const lifted = statusesLifted(world, actor, changes);
  if (lifted.length === 0) return { rows: [], changes };
  const name = localizeShared("card.whose", { what: formatList(lifted), whose: publicName(world, actor) });
  return { ...ending(name, !actor.hasPlayerOwner && actor), changes };
}
