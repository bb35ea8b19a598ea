import * as v from "valibot";
import {
  canSee,
  type Choosing,
  defineDicelessAction,
  nobody,
  referenceChoice,
  required,
  textChoice,
  toggleChoice,
} from "../../../engine";
import { CHAPTER } from "../chronicle/chronicle";
import {
  type Draw,
  findDraw,
  isFaceDown,
  labelOf,
  noteDraw,
  outlastsChapter,
  turnDrawOver,
  whoSeesDraw,
} from "../chronicle/draws";
import { localize, refuse, typedLines } from "../strings";
import { basesOfReading } from "./chapter-page";
import { CARD_BACK, laidOut } from "./faces";
import { putBack } from "./places";

type Reading = Pick<Choosing, "world" | "user" | "choices">;

/** A revealed chat card may be of a draw that still lies face down, with a note. */
function readableDraw(reading: Reading): Draw {
  const draw = findDraw(reading.world, reading.choices.id) ?? refuse("noDraw");
  return canSee(reading, whoSeesDraw(draw)) ? draw : refuse("faceDown");
}

/** Chapter End gathers every other card. */
function mayPutBack(reading: Reading): boolean {
  return reading.user.isGM && outlastsChapter(readableDraw(reading));
}

/** Writes down what a draw means. A private one stays private until it is turned over. */
export const read = defineDicelessAction({
  id: "awakening.read",
  needsGm: true,
  passive: true,
  actor: nobody,
  choices: {
    id: required(referenceChoice()),
    note: textChoice({ long: true, suggest: (choosing) => readableDraw(choosing).note }),
    turnOver: toggleChoice({ when: (choosing) => isFaceDown(readableDraw(choosing)) }),
    putBack: toggleChoice({ when: mayPutBack }),
  },
  facts: { label: v.string(), cards: v.array(v.string()), sideways: v.optional(v.boolean(), false) },

  check(reading) {
    readableDraw(reading);
    if (!reading.choices.putBack) return;
    if (!mayPutBack(reading)) refuse("notPutBack");
    if (reading.choices.turnOver) refuse("upOrBack");
  },

  plan({ world, choices }) {
    const { id, note, turnOver } = choices;
    const draw = findDraw(world, id) ?? refuse("noDraw");
    const [label, { cards, sideways }] = [labelOf(draw), draw];
    const secret = isFaceDown(draw) && !turnOver;
    const isTurned = isFaceDown(draw) && turnOver;
    const changes = [noteDraw(id, note)];
    if (isTurned) changes.push(turnDrawOver(world, id));
    if (choices.putBack) changes.push(...putBack(world, [draw]));
    const preview = {
      heading: { text: label, img: CARD_BACK },
      custom: laidOut(world, cards, sideways),
      notes: secret || choices.putBack ? [] : [localize("actions.read.note")],
    };
    const builtOn = [...basesOfReading(world, draw), ...(isTurned ? [CHAPTER] : [])];
    return { facts: { label, cards, sideways }, secret, builtOn, changes, preview };
  },

  cardContent: ({ world, choices, facts }) => ({
    title: facts.label,
    img: CARD_BACK,
    custom: laidOut(world, facts.cards, facts.sideways),
    lines: choices.putBack ? [localize("actions.read.putBack")] : [],
    quote: typedLines(choices.note),
  }),
});
