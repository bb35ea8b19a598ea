import type { World } from "../../../engine";
import type { Spell } from "../characters";
import { allDraws, isFaceDown } from "../chronicle/draws";
import { localize } from "../strings";
import { CARD_BACK, cardFace } from "../tarot/faces";

interface Face {
  name: string;
  img: string;
}

/**
 * While the card that a spell came from lies face down, the spell shows neither its picture nor its name. Nor does a
 * condition, which starts with the `face` of its spell.
 */
export function publicFace(world: World, spell: Spell, face: Partial<Face> = {}): Face {
  const { name = spell.name, img = spell.img ?? "" } = face;
  const { card, cardName, draw } = spell.system;
  if (!allDraws(world).some((each) => each.id === draw && isFaceDown(each))) return { name, img };
  const hidden = cardFace(world, card);
  return {
    name: [hidden.name, cardName].includes(name) ? localize("actions.cast.unnamed") : name,
    img: img === spell.img || img === hidden.img ? CARD_BACK : img,
  };
}
