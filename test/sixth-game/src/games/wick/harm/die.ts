import { defineDeath, storedNumber } from "../../../engine";
import { asWitch, WAX } from "../witches";

export const die = defineDeath({
  id: "wick.die",
  actor: asWitch,
  isDying: (_world, witch) => storedNumber(witch, WAX) === 0,
});
