import { oneActionEach } from "../../../engine";

/** Text, "Spells": each roll of a spell is the caster's action for that turn. So is an attack. */
export const { takeTurn, hasActed } = oneActionEach("acted.round");
