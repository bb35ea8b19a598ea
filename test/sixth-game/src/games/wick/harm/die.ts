import { defineDeath } from "../../../engine";
import { asWitch } from "../witches";

export const die = defineDeath({ id: "wick.die", actor: asWitch });
