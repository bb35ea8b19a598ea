import { defineDeath } from "../../../engine";
import { asCharacter } from "../characters";

export const die = defineDeath({ id: "street.die", actor: asCharacter });
