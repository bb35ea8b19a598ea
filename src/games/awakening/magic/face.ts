import { takenAsOurWords, type World } from "../../../engine";
import type { Spell } from "../characters";
import { isOfFaceDownDraw } from "../chronicle/draws";
import { localize } from "../strings";
import { CARD_BACK, cardFaces } from "../tarot/faces";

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
  const { card, cardName } = spell.system;
  const [shown] = cardFaces(world, [card]);
  // One that nobody has named goes by its card, which each reader knows in their own language.
  if (!isOfFaceDownDraw(world, spell))
    return { name: shown && name === cardName ? takenAsOurWords(shown.name) : name, img };
  return {
    name: [shown?.name, cardName].includes(name) ? localize("actions.cast.unnamed") : name,
    img: img === spell.img || img === shown?.img ? CARD_BACK : img,
  };
}
