import { defineDeath } from "../../../engine";
import { asCharacter, isSenseless } from "../characters";

export const die = defineDeath({
  id: "street.die",
  actor: asCharacter,
  isDying: (_world, actor) => isSenseless(actor),
});
