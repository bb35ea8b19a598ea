import { defineDeath } from "../../../engine";
import { asCharacter } from "../characters";
import { interrupt } from "../conditions/slow-casting";

export const die = defineDeath({ id: "openquest.die", actor: asCharacter, aftermath: interrupt });
