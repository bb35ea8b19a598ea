// Text, "Spell List and Casting Magic": Ward lets its caster roll Sorcery against the attacks of one creature.
import {
  type ActionCall,
  type ActionRequest,
  defineConsequence,
  type Offer,
  type Ref,
  request,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { isSecret, runningOn } from "../conditions/running";

export interface Threat {
  attacker: Ref;
  critical?: boolean;
}

/** Puts a victim's Ward, if it names the attacker, ahead of what they would be asked. */
export function behindWard(
  world: World,
  victim: Character,
  { attacker, critical = false }: Threat,
  requests: ActionRequest[],
): ActionRequest[] {
  const spell = runningOn(victim, "ward").find(({ terms }) => terms.against.includes(attacker.uuid));
  if (!spell || requests.length === 0) return requests;
  const onward = requests.map(({ action, choices }) => ({ action, choices }));
  return [request("openquest.ward", victim, { onward, critical }, { secret: isSecret(world, spell) })];
}

/** `behindWard` for one request, as something that `resolve` can return. */
export const threaten = defineConsequence(
  (world, victim: Character, threat: Threat, { action, choices }: ActionCall) => ({
    requests: behindWard(world, victim, threat, [request(action, victim, choices)]),
  }),
);

/** An offer whose victims, picked afterwards, meet the attack as those who were aimed at do. `ask` makes their row. */
export function wardedOffer(world: World, threat: Threat, offer: Offer, toRequest: typeof request): Offer {
  return {
    ...offer,
    route: (victim) =>
      behindWard(world, asCharacter(victim), threat, [toRequest(offer.action, victim, offer.choices)])[0],
  };
}
