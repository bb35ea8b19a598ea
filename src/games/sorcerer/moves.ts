import { useAbility } from "./abilities/use";
import { save } from "./conditions/save";
import { improve } from "./growth/improve";
import { attack } from "./harm/attack";
import { dread } from "./harm/dread";
import { willpower } from "./harm/willpower";
import { humanityCheck } from "./humanity/check";
import { humanityGain } from "./humanity/gain";
import { sense } from "./humanity/sense";
import type { Opening } from "./pools/opening";
import { banish } from "./rituals/banish";
import { bind } from "./rituals/bind";
import { contact } from "./rituals/contact";
import { contain } from "./rituals/contain";
import { instruct } from "./rituals/instruct";
import { punish } from "./rituals/punish";
import { summon } from "./rituals/summon";
import { plainRoll } from "./rolling/roll";
import { type Move, rollOfKind, type RollRules } from "./rolling/rules";
import { redeem } from "./soul/redeem";
import { subsist } from "./soul/subsist";
import { hypnotise } from "./sword/hypnotise";
import { pact } from "./sword/pact";
import { prime } from "./sword/prime";
import { trap } from "./sword/trap";

/** Each of these is an action of its own. */
export const MOVES: readonly Move[] = [
  [plainRoll, attack, useAbility, willpower, dread, save],
  [contact, summon, bind, punish, banish, contain, instruct],
  [humanityCheck, humanityGain, sense, improve],
  [pact, trap, hypnotise, prime],
  [subsist, redeem],
].flat();

const ROLLS = MOVES.flatMap(({ rolls }) => rolls);

/** The rules of the roll that an earlier step opened. */
export function rollOpenedBy({ kind }: Opening): RollRules {
  return rollOfKind(ROLLS, kind);
}
