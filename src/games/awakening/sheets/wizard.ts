import * as v from "valibot";
import { act } from "../../../core/actions/act";
import { wholeChoice } from "../../../core/actions/choices";
import { shuffled } from "../../../core/chance";
import { readCard } from "../../../core/chat/record";
import type { Data } from "../../../core/ledger/change";
import { stepperLabels } from "../../../core/sheets/numbers";
import type { WizardPlan, WizardStep } from "../../../core/sheets/wizard";
import { renderTemplate } from "../../../core/templates";
import { mostMeanings } from "../actions/create";
import { reasonField } from "../actions/growth";
import { cardChoice, cardOptions, cardViews } from "../cards";
import { asPlayerCharacter, attributeName, knowledgeOptions } from "../characters";
import { allowance, type Attribute, ATTRIBUTES, HIGHEST, pointsIn, startingScore } from "../rules/attributes";
import { hasTwins, type Part, PARTS, SPREAD, upright } from "../rules/tarot";
import { deny, proseField, say, selectField, textField, toggleField, warnIf } from "../words";

type Step = WizardStep<Data>;

const PLACES = ["card0", "card1", "card2", "card3", "card4", "card5", "card6"];
/** Each holds a card, beside its `Name` and `About`. */
const SLOTS = ["awakeningBond0", "awakeningBond1", "awakeningBond2", "awakeningItem0", "awakeningItem1"];
const TEXTS = [
  "name",
  "role",
  ...PARTS,
  ...ATTRIBUTES,
  ...SLOTS.flatMap((slot) => [slot, `${slot}Name`, `${slot}About`]),
];

const Scores = v.object({
  points: v.fallback(v.array(v.picklist(ATTRIBUTES)), []),
  knowledge: v.fallback(wholeChoice(0, HIGHEST), 2),
  magic: v.fallback(v.boolean(), false),
});
const Draft = v.object({
  ...Object.fromEntries(TEXTS.map((key) => [key, v.fallback(v.string(), "")])),
  ...Object.fromEntries(PLACES.map((place) => [place, v.fallback(cardChoice, "")])),
  ...Scores.entries,
});

function text(draft: Data, key: string): string {
  return String(draft[key]).trim();
}

function cardsAt(draft: Data, places: string[]): string[] {
  return places.map((place) => text(draft, place));
}

function blanked(keys: string[]): Data {
  return Object.fromEntries(keys.map((key) => [key, ""]));
}

function suggestions(key: string): string[] {
  return shuffled(say(`suggest.${key}`).split("|"));
}

function placesOf(part: Part): string[] {
  const start = 3 * PARTS.indexOf(part);
  return PLACES.slice(start, start + SPREAD[part]);
}

function dealing(part: Part): Step {
  const places = placesOf(part);
  return {
    id: part,
    fills: places,
    needsGm: true,
    async page(draft) {
      const cards = places.map((place) => {
        const card = text(draft, place);
        return {
          place,
          face: cardViews([card])[0],
          options: cardOptions("byHand", card, part === "turn" ? false : undefined),
        };
      });
      const isTwice = hasTwins(cardsAt(draft, PLACES.slice(0, PLACES.indexOf(places.at(-1) ?? "") + 1)));
      return {
        html: await renderTemplate("awakening/dealt", { cards, sideways: part === "turn" }),
        fields: [{ ...proseField(part), label: say(`questions.${part}`) }],
        complete: cardsAt(draft, places).every(Boolean) && !isTwice,
        warnings: isTwice ? [say("refusals.sameCard")] : [],
      };
    },
    async randomise(draft) {
      const laid = cardsAt(draft, places);
      const [card, card2, card3] = laid.every(Boolean) ? [] : laid;
      const besides = cardsAt(draft, PLACES);
      const message =
        (await act("awakening.draw", null, { kind: part, card, card2, card3, besides })) ?? deny("noDeal");
      const dealt = v.parse(v.array(v.string()), readCard(message)?.steps[0].facts?.cards);
      return Object.fromEntries(places.map((place, index) => [place, dealt[index]]));
    },
    async mend(draft) {
      const laid = cardsAt(draft, PLACES).map(upright);
      const isRepeat = (place: string): boolean => laid.indexOf(upright(text(draft, place))) < PLACES.indexOf(place);
      return blanked(places.filter(isRepeat));
    },
  };
}

function typeOf(slot: string): string {
  return slot.slice(0, -1);
}

/** A slot is empty once its card has left the spread. */
function filled(draft: Data, slots: string[]): string[] {
  return slots.filter((slot) => draft[slot] && cardsAt(draft, PLACES).includes(text(draft, slot)));
}

function choosing(isSidekick: boolean): Step {
  const slots = SLOTS.filter((slot) => Number(slot.at(-1)) < mostMeanings(typeOf(slot), isSidekick));
  const usual = slots.filter((slot) => slot.endsWith("0") || slot === "awakeningBond1");
  return {
    id: "meaning",
    fills: usual.flatMap((slot) => [slot, `${slot}Name`]),
    async page(draft) {
      const taken = filled(draft, slots);
      const cards = cardViews(cardsAt(draft, PLACES)).map((face) => {
        const holds = (type: string): boolean =>
          taken.some((slot) => typeOf(slot) === type && draft[slot] === face.card);
        return { face, isBond: holds("awakeningBond"), isItem: holds("awakeningItem") };
      });
      const fields = taken.flatMap((slot) => {
        const [face] = cardViews([text(draft, slot)]);
        return [
          textField(`${slot}Name`, {
            label: say(`meanings.${typeOf(slot)}`),
            placeholder: say("fields.name"),
            half: true,
          }),
          textField(`${slot}About`, { label: face?.name, placeholder: face?.prompt, half: true }),
        ];
      });
      return {
        html: await renderTemplate("awakening/choosing", { cards }),
        fields,
        complete: taken.every((slot) => text(draft, `${slot}Name`)),
        warnings: warnIf(!isSidekick && cards.filter(({ isBond }) => isBond).length < 2, "fewBonds"),
      };
    },
    async press(draft, { dataset: { type = "", card } }) {
      const ofType = slots.filter((slot) => typeOf(slot) === type);
      const taken = filled(draft, ofType);
      const same = taken.find((slot) => draft[slot] === card);
      if (same) return { [same]: "" };
      return { [ofType.find((slot) => !taken.includes(slot)) ?? deny("noMore", { most: ofType.length })]: card };
    },
    async randomise(draft) {
      const cards = shuffled(cardsAt(draft, PLACES).filter(Boolean));
      const [people, things] = [suggestions("people"), suggestions("things")];
      const entries = usual.flatMap((slot): [string, unknown][] => [
        [slot, cards.pop()],
        [`${slot}Name`, (typeOf(slot) === "awakeningBond" ? people : things).pop()],
      ]);
      return Object.fromEntries(entries);
    },
    mend: async (draft) => blanked(slots.filter((slot) => !filled(draft, slots).includes(slot))),
  };
}

interface Budget {
  points: Attribute[];
  left: number;
  score(attribute: Attribute): number;
  mayRaise(attribute: Attribute): boolean;
}

/** The points that still fit, since a Sidekick's Knowledge or magic may have changed. */
function budget(draft: Data, isSidekick: boolean): Budget {
  const chosen = v.parse(Scores, draft);
  const hasMagic = chosen.magic || !isSidekick;
  const allowed = allowance(isSidekick ? chosen.knowledge : undefined);
  const points = chosen.points.filter((each) => hasMagic || each !== "iq").slice(0, allowed.points);
  const left = allowed.points - points.length;
  const score = (attribute: Attribute): number => startingScore(attribute, points, hasMagic);
  const mayRaise = (attribute: Attribute): boolean =>
    left > 0 &&
    (hasMagic || attribute !== "iq") &&
    pointsIn(points, attribute) < allowed.stack &&
    score(attribute) < HIGHEST;
  return { points, left, score, mayRaise };
}

/** Spends whatever is left at random. */
function spendRest(draft: Data, isSidekick: boolean): Attribute[] {
  const now = budget(draft, isSidekick);
  const next = shuffled(ATTRIBUTES).find((attribute) => now.mayRaise(attribute));
  return next ? spendRest({ ...draft, points: [...now.points, next] }, isSidekick) : now.points;
}

function spreadOf(draft: Data): Promise<string> {
  return renderTemplate("awakening/choosing", {
    cards: cardViews(cardsAt(draft, PLACES)).map((face) => ({ face })),
    settled: true,
  });
}

function scoring(isSidekick: boolean): Step {
  return {
    id: "scores",
    fills: ["points"],
    async page(draft) {
      const now = budget(draft, isSidekick);
      const scores = ATTRIBUTES.map((id) => {
        const label = attributeName(id);
        return {
          id,
          label,
          ...stepperLabels(label),
          value: now.score(id),
          raised: now.points.includes(id),
          mayRaise: now.mayRaise(id),
        };
      });
      const own = [selectField("knowledge", knowledgeOptions(), { half: true }), toggleField("magic", { half: true })];
      return {
        html: (await spreadOf(draft)) + (await renderTemplate("awakening/scores", { scores, left: now.left })),
        fields: [...(isSidekick ? own : []), ...ATTRIBUTES.filter((id) => now.points.includes(id)).map(reasonField)],
        complete: now.left === 0,
        warnings: warnIf(
          now.points.some((id) => !text(draft, id)),
          "blankReason",
        ),
      };
    },
    async press(draft, { dataset: { attribute, by } }) {
      const { points } = budget(draft, isSidekick);
      return {
        points:
          by === "1"
            ? [...points, attribute]
            : points.toSpliced(
                points.findIndex((each) => each === attribute),
                1,
              ),
      };
    },
    randomise: async (draft) => ({ points: spendRest({ ...draft, points: [] }, isSidekick) }),
  };
}

const naming: Step = {
  id: "self",
  fills: ["name", "role"],
  page: async (draft) => ({
    html: await spreadOf(draft),
    fields: [textField("name"), textField("role")],
    complete: text(draft, "name") !== "",
  }),
  randomise: async () => ({ name: suggestions("names")[0], role: suggestions("roles")[0] }),
};

/** Where the player has written nothing, the cards' own prompts stand in. */
function finish(draft: Data, sidekick: boolean): Data {
  const prompts = (cards: string[]): string =>
    cardViews(cards)
      .map(({ prompt }) => prompt)
      .join(" ");
  const points = spendRest(draft, sidekick);
  const { name, role, knowledge, magic } = draft;
  const choices: Data = { name, role, knowledge, magic, sidekick, points, cards: cardsAt(draft, PLACES) };
  for (const part of PARTS) choices[part] = text(draft, part) || prompts(cardsAt(draft, placesOf(part)));
  for (const id of points) choices[id] = text(draft, id) || suggestions(id)[0];
  choices.meanings = filled(draft, SLOTS).map((slot) => {
    const card = text(draft, slot);
    return {
      type: typeOf(slot),
      card,
      name: draft[`${slot}Name`],
      about: text(draft, `${slot}About`) || prompts([card]),
    };
  });
  return choices;
}

export function wizardFor(isSidekick: boolean): WizardPlan<Data> {
  return {
    game: "awakening",
    action: "awakening.create",
    id: isSidekick ? "sidekickWizard" : "wizard",
    width: 800,
    draft: Draft,
    steps: [
      dealing("past"),
      ...(isSidekick ? [] : [dealing("present"), dealing("turn")]),
      choosing(isSidekick),
      scoring(isSidekick),
      naming,
    ],
    start: (actor) => ({ role: asPlayerCharacter(actor).system.role }),
    finish: (draft) => ({ choices: finish(draft, isSidekick) }),
    warning: (actor) =>
      warnIf(asPlayerCharacter(actor).system.spread.past.cards.length, "replaces", { name: actor.name })[0],
  };
}
