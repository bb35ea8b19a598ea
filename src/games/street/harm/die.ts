import { defineDeath } from "../../../engine";
import { asCharacter, isSenseless } from "../characters";

/** A killing blow lapses for good once its victim has come round, even if they are knocked out again. */
export const die = defineDeath({
  id: "street.die",
  actor: asCharacter,
  isDying: (_world, victim) => isSenseless(victim),
});
