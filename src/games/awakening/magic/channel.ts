import { defineAction, textChoice, toggleChoice } from "../../../engine";
import { asPlayerCharacter, findCharacter, grappleWarnings, IQ } from "../characters";
import { takeTurn } from "../fighting/turns";
import { localize, told, warnIf } from "../strings";
import { isMajor, isReversed } from "../tarot/cards";
import { cardChoice } from "../tarot/choices";
import { deckAndChronicle, unseenCards } from "../tarot/deck";
import { drawContent, drawDice, drawFacts, drawOutcome, drawPreview, drawSnapshot } from "../tarot/drawing";
import { CARD_BACK, cardNames } from "../tarot/faces";
import { learnSpell } from "./impart";
import { lateShapingOffers } from "./shape";
import { spellKind } from "./spells";

/** Text, "Channeling the Mystic": 1 IQ draws a card, and a first casting always works. */
export const channel = defineAction({
  id: "awakening.channel",
  needsGm: true,
  actor: asPlayerCharacter,
  choices: { name: textChoice({ hint: "hints.spellName" }), card: cardChoice(), secret: toggleChoice() },
  facts: drawFacts,
  prerequisites: deckAndChronicle,

  snapshot({ world, user, actor, choices: { card, secret } }) {
    const { spends, warnings } = takeTurn(world, actor);
    const drawing = drawSnapshot(world, { entered: [card] });
    return {
      ...drawing,
      cost: { path: IQ, amount: 1 },
      spends,
      warnings: [...grappleWarnings(actor), ...warnings, ...drawing.warnings],
      secret: secret && !user.isGM,
      unshared: secret && user.isGM,
    };
  },

  preview({ world, choices: { card } }) {
    const possible = card ? [card] : unseenCards(world);
    const chance = possible.filter(isMajor).length / Math.max(1, possible.length);
    return {
      ...drawPreview(world),
      heading: { text: localize("actions.channel.name"), img: CARD_BACK },
      odds: [
        { label: localize("actions.channel.major"), chance, tone: "good" },
        { label: localize("actions.channel.minor"), chance: 1 - chance, tone: "plain" },
      ],
      notes: [localize("actions.channel.note")],
    };
  },

  dice: drawDice,

  judge: () => "done",

  resolve(step) {
    const { actor, choices, facts, audience } = step;
    const drawn = drawOutcome(step, localize("drawnBy", { title: localize("actions.channel.name"), name: actor.name }));
    const [card = ""] = drawn.facts.cards;
    return { ...drawn, changes: [learnSpell(actor, { card, draw: facts.id, name: choices.name }, audience)] };
  },

  cardContent({ world, actor, choices, facts }) {
    const [card = ""] = facts.cards;
    return {
      ...drawContent(world, localize("actions.channel.name"), facts),
      ...told("cast", "channelled", { name: actor.name, card: cardNames(world, facts.cards) }),
      tags: choices.name ? [choices.name] : [],
      result: { text: spellKind(isMajor(card)), tone: "good" },
      lines: [
        localize(isMajor(card) ? "actions.channel.lasts" : "actions.channel.fleeting"),
        ...warnIf(isReversed(card), "wild"),
      ],
      // Shaping the spell is its reading.
      offers: lateShapingOffers(world, findCharacter(world, actor.uuid), facts.id),
    };
  },
});
