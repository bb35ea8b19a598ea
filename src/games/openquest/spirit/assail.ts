import * as v from "valibot";
import {
  canSee,
  defineAction,
  defineConsequence,
  ownersOf,
  type Ref,
  refTo,
  request,
  targetsChoice,
  type Viewer,
  wholeChoice,
} from "../../../engine";
import { asCharacter, asSorcerer, type Character, pickedCharacters } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { isSecret, runningOn, type RunningSpell } from "../conditions/running";
import { behindWard } from "../fighting/warding";
import { strainOdds, strainWarnings } from "../points/danger";
import { payment } from "../points/pay";
import { localize, refuse } from "../strings";

const ICON = "systems/sorceries/icons/openquest/ghost.svg";

/** Whether they are Projecting, and this user may know it. */
function canBeAssailed(acting: Pick<Viewer, "world" | "user">, spirit: Character): boolean {
  const mayKnow = (spell: RunningSpell): boolean => !isSecret(acting.world, spell) || canSee(acting, ownersOf(spirit));
  return runningOn(spirit, "project").some(mayKnow);
}

/** The attacker pays, whether or not a Ward stops it. */
const assailSpirit = defineConsequence((world, spirit: Character, attacker: Ref, amount: number) => ({
  requests: [
    payment(attacker, amount),
    ...behindWard(world, spirit, { attacker }, [
      request("openquest.pay", spirit, { amount, cause: "assault" }, { secret: spirit.system.secret }),
    ]),
  ],
}));

/**
 * Text, "Spell List and Casting Magic": other sorcerers can spend Magic Points to attack someone who is Projecting.
 * Our ruling: there is no test, and both lose the points.
 */
export const assail = defineAction({
  id: "openquest.assail",
  secretRequests: true,
  actor: asSorcerer,
  choices: {
    amount: wholeChoice({ label: "fields.spend", min: 1 }),
    targets: targetsChoice({
      others: true,
      one: true,
      among: (choosing, everyone) => everyone.map(asCharacter).filter((other) => canBeAssailed(choosing, other)),
    }),
  },

  /** The ids of the spirit's Projects, so that their cards can't be undone without this one. */
  facts: { projects: v.optional(v.array(v.string()), []) },

  check({ choices }) {
    if (choices.targets.length !== 1) refuse("oneSpirit");
  },

  snapshot(situation) {
    const { world, actor, choices } = situation;
    const [spirit] = pickedCharacters(world, choices.targets);
    // It is not in `check`, so that a GM may rule that it was someone else.
    if (!spirit || !canBeAssailed(situation, spirit)) refuse("oneSpirit");
    const projects = runningOn(spirit, "project");
    return {
      facts: { projects: projects.map(({ id }) => id) },
      secret: actor.system.secret || projects.some((spell) => isSecret(world, spell)),
      warnings: [...strainWarnings(actor, choices.amount), ...conditionWarnings(world, actor)],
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
