import {
  automaticRequest,
  canSee,
  defineAction,
  defineConsequence,
  type Ref,
  refTo,
  request,
  targetsChoice,
  type Viewer,
  wholeChoice,
} from "../../../engine";
import { asCharacter, asSorcerer, type Character, magicVisibleTo, pickedCharacters } from "../characters";
import { isUnder } from "../conditions/running";
import { behindWard } from "../fighting/warding";
import { strainOdds, strainWarnings } from "../points/danger";
import { localize, refuse } from "../strings";

const ICON = "systems/sorceries/icons/openquest/ghost.svg";

/** Whether they are Projecting, and this user may know it. */
function canBeAssailed(acting: Pick<Viewer, "world" | "user">, spirit: Character): boolean {
  return isUnder(spirit, "project") && canSee(acting, magicVisibleTo(spirit));
}

/** The attacker pays, whether or not a Ward stops it. */
const assailSpirit = defineConsequence((world, spirit: Character, attacker: Ref, amount: number) => ({
  requests: [
    automaticRequest("openquest.pay", attacker, { amount }),
    ...behindWard(world, spirit, { attacker }, [request("openquest.pay", spirit, { amount })]),
  ],
}));

/**
 * Text, "Spell List and Casting Magic": other sorcerers can spend Magic Points to attack someone who is Projecting.
 * Our ruling: there is no test, and both lose the points.
 */
export const assail = defineAction({
  id: "openquest.assail",
  actor: asSorcerer,
  choices: {
    amount: wholeChoice({ label: "fields.spend", min: 1 }),
    targets: targetsChoice({
      others: true,
      one: true,
      among: (choosing, everyone) => everyone.map(asCharacter).filter((other) => canBeAssailed(choosing, other)),
    }),
  },

  check({ choices }) {
    if (choices.targets.length !== 1) refuse("oneSpirit");
  },

  snapshot(situation) {
    const { world, actor, choices } = situation;
    const [spirit] = pickedCharacters(world, choices.targets);
    // It is not in `check`, so that a GM may rule that it was someone else.
    if (!spirit || !canBeAssailed(situation, spirit)) refuse("oneSpirit");
    return {
      facts: {},
      secret: actor.system.secret || spirit.system.secret,
      warnings: strainWarnings(actor, choices.amount),
    };
  },

  preview: ({ actor, choices }) => ({
    odds: strainOdds(actor, choices.amount),
    notes: [localize("actions.assail.note")],
  }),
  judge: () => "struck",
  resolve: ({ actor, choices: { amount, targets } }) => ({
    changes: targets.map((uuid) => assailSpirit(refTo<Character>(uuid), actor, amount)),
  }),
  cardContent: () => ({ title: localize("actions.assail.name"), img: ICON }),
});
