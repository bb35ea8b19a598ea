// Text, "Spell List and Casting Magic": Ward lets its caster roll Sorcery against the attacks of one creature.
import * as v from "valibot";
import {
  type ActionRequest,
  automaticRequest,
  Data,
  defineConsequence,
  type Offer,
  type Ref,
  request,
  toggleChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { isSecret, runningOn, type RunningSpell } from "../conditions/running";
import type { Blow } from "./blows";

export interface Threat {
  attacker: Ref;
  critical?: boolean;
}

/** A request that waits behind a Ward. */
export const Onward = v.object({
  action: v.string(),
  choices: Data,
  automatic: v.optional(v.boolean()),
  secret: v.optional(v.boolean()),
});

/** For each action that can come after a secret Ward. If that has stopped it, its row is there and does nothing. */
export const wardedChoice = withoutControl(toggleChoice());

/** An open Ward comes before a secret one. */
function wardAgainst(world: World, victim: Character, attacker: Ref): RunningSpell | undefined {
  const wards = runningOn(victim, "ward").filter(({ terms }) => terms.against.includes(attacker.uuid));
  return wards.find((spell) => !isSecret(world, spell)) ?? wards[0];
}

/** Puts a victim's Ward, if it names the attacker, ahead of what they would be asked. */
export function behindWard(
  world: World,
  victim: Character,
  { attacker, critical = false }: Threat,
  requests: ActionRequest[],
): ActionRequest[] {
  const spell = wardAgainst(world, victim, attacker);
  if (!spell || requests.length === 0) return requests;
  const veiled = isSecret(world, spell);
  const onward = requests.map(({ action, choices, automatic, secret }) => ({
    action,
    choices,
    ...(secret && { secret }),
    ...(veiled && automatic && { automatic }),
  }));
  // The table would notice a wait for a row that it can't see.
  const ask = veiled ? automaticRequest : request;
  return [ask("openquest.ward", victim, { onward, critical, spell: spell.id, veiled }, { secret: veiled })];
}

/** `behindWard` for one request, as something that `resolve` can return. */
export const threaten = defineConsequence((world, victim: Character, threat: Threat, asked: ActionRequest) => ({
  requests: behindWard(world, victim, threat, [asked]),
}));

/** What the victim of a blow is asked first. Our ruling: a secret Ward comes after their defence, and passes for armour. */
export function meetBlow(world: World, victim: Character, attacker: Ref, blow: Blow, amount: number): ActionRequest[] {
  const spell = wardAgainst(world, victim, attacker);
  if (spell && isSecret(world, spell)) {
    return [request("openquest.defend", victim, { blow, amount, wardAgainst: attacker.uuid })];
  }
  const defence = request("openquest.defend", victim, { blow, amount });
  return behindWard(world, victim, { attacker, critical: blow.critical }, [defence]);
}

/** An offer whose victims, picked afterwards, meet the spell as those who were aimed at do. */
export function wardedOffer(world: World, threat: Threat, offer: Offer): Offer {
  return {
    ...offer,
    route: (victim) =>
      behindWard(world, asCharacter(victim), threat, [automaticRequest(offer.action, victim, offer.choices)])[0],
  };
}
