// Chapter End, the Game Goal and Game End.
import * as v from "valibot";
import { certain, defineAction, nobody } from "../../../core/actions/action";
import { lineChoice, targetsChoice } from "../../../core/actions/choices";
import { changeRow, rowPhrase } from "../../../core/actions/forecast";
import { candidates, partyFirst, targetsField } from "../../../core/actions/targets";
import { itemsOf } from "../../../core/items";
import { adjust, type Change, set } from "../../../core/ledger/change";
import { canObserve } from "../../../core/lookup";
import { DEAD } from "../../../core/statuses";
import { listed, t } from "../../../core/text";
import { BACK, cardViews } from "../cards";
import { asCharacter, type Character, IQ, isCharacter, isNeonate, isNpc, npcInjury, picked } from "../characters";
import { addPage, CHAPTERS_ENDED, CHRONICLE, currentChapter, faceUp, gameGoal, setGoal } from "../chronicle";
import { gatherCards, missingCards, setUp } from "../deck";
import { regained } from "../rules/harm";
import { proseChoice, proseField, say, textField, warnIf } from "../words";
import { slept } from "./harm";
import { ask, next } from "./requests";
import { asQuote, told } from "./shared";

/** The Rule of Seven. */
const USUAL_CHAPTERS = 7;

/** The night between Chapters. An NPC's Slight injury heals, and a Heavy one never does. */
function night(actor: Character): { changes: Change[]; summary: string; ended: string[] } {
  const healed = isNpc(actor) ? Number(npcInjury(actor) === "slight") * actor.system.health.max : 1;
  const { changes, row, gain } = slept(actor, healed);
  const rows = gain > 0 ? [row] : [];
  if (!isNpc(actor)) {
    const { iq } = actor.system.attributes;
    changes.push(adjust(actor, IQ, regained(iq, iq.max)));
    if (iq.value < iq.max) rows.push(changeRow(say("short.iq"), iq.value, regained(iq, iq.max)));
  }
  const spells = itemsOf(actor, "awakeningSpell");
  changes.push(set(actor, "system.guard", ""));
  for (const spell of spells)
    changes.push(set(spell, "system.lasting", false), adjust(spell, "system.healed", -spell.system.healed));
  return {
    changes,
    summary: rows.map(rowPhrase).join(" · ") || say("actions.rest.name"),
    ended: spells.filter(({ system }) => system.lasting).map(({ name }) => name),
  };
}

export const rest = defineAction({
  id: "awakening.rest",
  followUp: true,
  choices: { chapter: v.number() },
  facts: { ended: v.array(v.string()) },
  subject: asCharacter,
  prepare(actor, { chapter }) {
    const { changes, ended } = night(actor);
    return certain({ ended }, { changes, requests: isNeonate(actor) ? [ask("reflect", actor, { chapter })] : [] });
  },
  // A spell that was channelled in private may still bear its card's name.
  tell: ({ actor, facts: { ended } }) => ({
    ...told("rest"),
    lines: warnIf(ended.length > 0 && canObserve(actor), "ended", { spells: listed(ended) }),
  }),
});

function living(chosen?: string[]): Character[] {
  return candidates("awakening", chosen)
    .filter(isCharacter)
    .filter((actor) => !actor.statuses.has(DEAD));
}

/** An NPC spends one whole Chapter with a Slight injury. */
function isDue(actor: Character): boolean {
  if (!isNpc(actor)) return true;
  const { injuredIn, exhaustion } = actor.system;
  if (npcInjury(actor) === "slight") return injuredIn < currentChapter();
  return exhaustion > 0 || itemsOf(actor, "awakeningSpell").some(({ system }) => system.lasting || system.healed > 0);
}

export const chapterEnd = defineAction({
  id: "awakening.chapterEnd",
  gmOnly: true,
  wide: true,
  setUp,
  choices: { title: lineChoice, notes: proseChoice, targets: targetsChoice },
  facts: { chapter: v.number(), heading: v.string(), restored: v.array(v.string()) },
  subject: nobody,
  suggest() {
    const due = living().filter(isDue);
    // Ready characters that nobody has taken are not in the story.
    const isPlayed = due.some((actor) => actor.hasPlayerOwner);
    return { targets: due.flatMap((actor) => (isNpc(actor) || actor.hasPlayerOwner || !isPlayed ? actor.uuid : [])) };
  },
  form(_none, { targets }) {
    const people = living(targets).filter((actor) => isDue(actor) || (isNpc(actor) && npcInjury(actor) === "slight"));
    return [textField("title"), proseField("notes"), targetsField(partyFirst(people), { label: t("targets.resting") })];
  },
  async prepare(_none, { title, notes, targets }, earlier) {
    const chapter = earlier?.chapter ?? currentChapter();
    const people = picked(targets);
    const heading = say(title ? "chapterTitled" : "chapter", { chapter, title });
    const restored = cardViews(missingCards()).map(({ name }) => name);
    const draws = faceUp().map((draw) => ({ ...draw, cards: cardViews(draw.cards) }));
    // Overruling who rested must not gather up the next Chapter's cards, so these are spent once.
    const spends = [
      ...gatherCards(),
      await addPage(heading, chapter, { text: notes, draws }),
      adjust(CHRONICLE, CHAPTERS_ENDED, 1),
    ];
    const requests = people.map((actor) => ({
      ...next("rest", actor, { chapter }),
      secret: isNpc(actor) && !actor.hasPlayerOwner,
    }));
    const forecast = {
      heading: { text: heading, img: BACK },
      rows: people.map((actor) => ({ label: actor.name, text: night(actor).summary })),
      notes: [say("actions.chapterEnd.note"), ...warnIf(chapter >= USUAL_CHAPTERS, "seven")],
      warnings: warnIf(!gameGoal(), "noGoal"),
    };
    return certain(earlier ?? { chapter, heading, restored }, { spends, requests }, forecast);
  },
  tell: ({ choices, facts: { heading, restored } }) => ({
    title: heading,
    img: BACK,
    tags: [say("actions.chapterEnd.name")],
    quote: asQuote(choices.notes),
    lines: [say("actions.chapterEnd.line"), ...warnIf(restored.length > 0, "restored", { cards: listed(restored) })],
  }),
});

export const goal = defineAction({
  id: "awakening.goal",
  needsGm: true,
  setUp,
  choices: { goal: proseChoice },
  facts: {},
  subject: nobody,
  suggest: () => ({ goal: gameGoal() }),
  form: () => [proseField("goal")],
  prepare: async (_none, choices) =>
    certain({}, { changes: [await setGoal(choices.goal)] }, { notes: [say("actions.goal.note")] }),
  tell: ({ choices }) => ({ ...told("goal"), img: BACK, quote: asQuote(choices.goal) }),
});

export const gameEnd = defineAction({
  id: "awakening.gameEnd",
  gmOnly: true,
  setUp,
  choices: { epilogue: proseChoice },
  facts: {},
  subject: nobody,
  form: () => [proseField("epilogue")],
  async prepare(_none, { epilogue }) {
    const rows = gameGoal() ? [{ label: say("fields.goal"), text: gameGoal() }] : [];
    const page = await addPage(say("actions.gameEnd.title"), currentChapter() + 1, { text: epilogue, rows });
    return certain({}, { changes: [page] }, { rows, warnings: warnIf(faceUp().length > 0, "openChapter") });
  },
  tell: ({ choices }) => ({ ...told("gameEnd"), img: BACK, quote: asQuote(choices.epilogue) }),
});
