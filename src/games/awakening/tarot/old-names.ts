// Version 0.1.0 wrote every card's English name into a table's own deck. They are data to be recognised, never shown.
import { partsOf } from "./cards";

const MAJORS = `The Fool,The Magician,The High Priestess,The Empress,The Emperor,The Hierophant,The Lovers,The Chariot
Strength,The Hermit,Wheel of Fortune,Justice,The Hanged Man,Death,Temperance,The Devil,The Tower,The Star,The Moon
The Sun,Judgement,The World`.split(/[,\n]/);
const RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Page Knight Queen King".split(" ");

export function oldName(card: string): string {
  const { suit, rank } = partsOf(card);
  if (suit === "major") return MAJORS[rank] ?? "";
  return `${RANKS[rank - 1]} of ${suit.charAt(0).toUpperCase()}${suit.slice(1)}`;
}
