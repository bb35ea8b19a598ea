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
  type World,
} from "../../../engine";
import { allDraws, type Draw, isFaceDown, noteDraw, turnDrawOver, whoSeesDraw } from "../chronicle/draws";
import { localize, refuse, typedLines } from "../strings";
import { CARD_BACK, laidOut } from "./faces";

function findDraw(world: World, id: unknown): Draw {
  return allDraws(world).find((each) => each.id === id) ?? refuse("noDraw");
}

/** A revealed chat card offers its reading to everyone, though the draw may still lie face down with a note. */
function readableDraw(reading: Pick<Choosing, "world" | "user" | "choices">): Draw {
  const draw = findDraw(reading.world, reading.choices.id);
  return canSee(reading, whoSeesDraw(draw)) ? draw : refuse("faceDown");
}

/** Writes down what a draw means. A private one stays private until it is turned over. */
export const read = defineDicelessAction({
  id: "awakening.read",
  needsGm: true,
  actor: nobody,
  choices: {
    id: required(referenceChoice()),
    note: textChoice({ long: true, suggest: (choosing) => readableDraw(choosing).note }),
    turnOver: toggleChoice({ when: (choosing) => isFaceDown(readableDraw(choosing)) }),
  },
  facts: { label: v.string(), cards: v.array(v.string()) },

  check: (reading) => void readableDraw(reading),

  plan({ world, choices: { id, note, turnOver } }) {
    const draw = findDraw(world, id);
    const { label, cards } = draw;
    const secret = isFaceDown(draw) && !turnOver;
    const changes = [noteDraw(id, note)];
    if (isFaceDown(draw) && turnOver) changes.push(turnDrawOver(world, id));
    const preview = {
      heading: { text: label, img: CARD_BACK },
      custom: laidOut(world, cards),
      notes: secret ? [] : [localize("actions.read.note")],
    };
    return { facts: { label, cards }, secret, changes, preview };
  },

  cardContent: ({ world, choices, facts }) => ({
    title: facts.label,
    img: CARD_BACK,
    custom: laidOut(world, facts.cards),
    quote: typedLines(choices.note),
  }),
});
