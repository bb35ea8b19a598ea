import {
  type ActionRequest,
  adjust,
  automaticRequest,
  type Change,
  type Choosing,
  definePartyRest,
  type Row,
  set,
  wholeChoice,
  type World,
} from "../../../engine";
import { allCharacters, asCharacter, type Spell } from "../characters";
import { dailyCheck } from "../resisting/daily-checks";
import { inEffect, resistanceRequest } from "../resisting/resistance";
import { casterOf, endSpell } from "../spells/spells";
import { lastingSpells, minutesLeft, timeText } from "../spells/time";
import { localize } from "../strings";
import { recoverySummary, REST_ICON, type Span, spanChoice, SPANS } from "./recovery";

const USUAL_HOURS: Record<Span, number> = { scene: 1, day: 24, story: 24 * 7 };

function usualHours({ choices }: Choosing): number {
  return USUAL_HOURS[SPANS.find((span) => span === choices.span) ?? "day"];
}

/** Time passes: for the party, and for every spell that is running. */
export const rest = definePartyRest({
  id: "ancient.rest",
  member: asCharacter,
  allowsNobody: true,
  choices: { span: spanChoice, hours: wholeChoice({ half: false, suggest: usualHours }) },
  wide: true,
  revise: ({ choices }, changed) => (changed === "span" ? { hours: USUAL_HOURS[choices.span] } : {}),
  rest: (member, { world, choices: { span } }) => ({
    summary: recoverySummary(world, member, span),
    requests: span === "scene" ? [] : [automaticRequest("ancient.recover", member, { span })],
  }),
  plan({ world, choices: { span, hours } }) {
    const spells = allCharacters(world).flatMap((caster) => lastingSpells(world, caster));
    const aged = spells.map((spell) => ageSpell(world, spell, hours * 60));
    return {
      preview: { rows: aged.map(({ row }) => row), notes: [localize(`actions.rest.${span}`)] },
      changes: aged.flatMap(({ changes }) => changes),
      requests: aged.flatMap(({ requests }) => requests),
    };
  },
  cardContent: ({ choices: { span, hours } }) => ({
    title: localize(`spans.${span}`),
    img: REST_ICON,
    tags: [timeText(hours * 60)],
  }),
});

/** What this many minutes do to one spell, with its row in the dialog. */
function ageSpell(
  world: World,
  spell: Spell,
  minutes: number,
): { row: Row; changes: Change[]; requests: ActionRequest[] } {
  const left = minutesLeft(world, spell) - minutes;
  if (left <= 0) {
    return {
      row: { label: spell.name, text: localize("actions.rest.ends") },
      changes: endSpell(world, spell),
      requests: [],
    };
  }
  const { day, owed } = dailyCheck(world, spell, minutes);
  return {
    row: { label: spell.name, text: timeText(left) },
    changes: [adjust(spell, "system.passed", minutes), set(spell, "system.checked", day)],
    // The card is the whole table's, and who is under a spell may not be.
    requests: owed.map((target) => ({ ...resistanceRequest(casterOf(spell), inEffect(spell), target), secret: true })),
  };
}
