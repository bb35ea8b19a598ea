// What every action that draws a card shares.
import * as v from "valibot";
import type { Attempt, Outcome } from "../../../core/actions/action";
import type { Forecast } from "../../../core/actions/forecast";
import type { Offer, Story } from "../../../core/chat/story";
import type { Field } from "../../../core/sheets/fields";
import { BACK, cardOptions, laidOut, usesReversals } from "../cards";
import { faceUp, logDraw } from "../chronicle";
import { cardsLeft, setDrawn } from "../deck";
import { CARDS, deal, dealingDice, hasTwins, upright } from "../rules/tarot";
import { deny, say, selectField, warnIf } from "../words";

export const drawFacts = { id: v.string(), cards: v.array(v.string()) };

interface DrawFacts {
  id: string;
  cards: string[];
}

interface Drawing {
  /** What the table and the chronicle call it. */
  label: string;
  /** One for each card: the card itself if it came from a physical deck, or else "". */
  entered: string[];
  secret: boolean;
  /** Cards that lie in a spread already, though the deck still holds them. */
  besides?: string[];
  /** A Turn is neither upright nor reversed. */
  sideways?: boolean;
  forecast?: Forecast;
  outcome?(cards: string[], id: string): Outcome<DrawFacts>;
}

export function cardField(name = "card"): Field {
  return selectField(name, cardOptions("fromTheDeck"));
}

/** What anyone can tell is still in the deck. Odds from the real deck would give away a private draw. */
export function unseenCards(): string[] {
  const seen = new Set(faceUp().flatMap(({ cards }) => cards.map(upright)));
  return CARDS.filter((card) => !seen.has(card));
}

/** The applier picks from the cards that are left when its turn comes, so two draws never collide. */
export function attemptDraw(drawing: Drawing, earlier?: DrawFacts): Attempt<DrawFacts, "done"> {
  const { label, secret, sideways, forecast, besides = [] } = drawing;
  const entered = sideways ? drawing.entered.map(upright) : drawing.entered;
  const given = entered.filter(Boolean).map(upright);
  const wanted = earlier ? 0 : entered.length - given.length;
  const taken = [...given, ...besides.map(upright)];
  const left = cardsLeft().filter((card) => !taken.includes(card));
  if (hasTwins(given)) deny("sameCard");
  if (left.length < wanted) deny(left.length > 0 ? "thinDeck" : "emptyDeck");
  const unseen = unseenCards();
  const isOut = given.some((card) => !unseen.includes(card));
  return {
    facts: { id: "", cards: [] },
    secret,
    ...(wanted > 0 && {
      roll: { dice: dealingDice(left.length, wanted, usesReversals() && !sideways), hidden: true, unseen: true },
    }),
    forecast: {
      ...forecast,
      tags: [say("cardsLeft", { left: cardsLeft().length })],
      warnings: [...(forecast?.warnings ?? []), ...warnIf(isOut, "cardOut")],
    },
    judge: () => "done",
    resolve(_done, faces, audience) {
      const dealt = deal(left, faces);
      const facts = earlier ?? {
        id: foundry.utils.randomID(),
        cards: entered.map((card) => card || (dealt.shift() ?? "")),
      };
      const spends = [...setDrawn(facts.cards, true), logDraw({ ...facts, label }, audience)];
      return { ...drawing.outcome?.(facts.cards, facts.id), facts, spends };
    },
  };
}

/** The title and picture show even while a draw is blind, so the cards go in neither. */
export function tellDraw(title: string, { id, cards }: DrawFacts, sideways = false): Story & { offers: Offer[] } {
  const offers = [{ label: say("actions.read.name"), action: "awakening.read", choices: { id }, actor: null }];
  return { title, img: BACK, dice: [], custom: laidOut(cards, sideways), offers };
}
