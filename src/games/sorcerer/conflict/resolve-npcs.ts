import { automaticRequest, combatChoice, defineDicelessAction, findFight, nobody, publicName } from "../../../engine";
import { localize, refuse } from "../strings";
import { npcsNext } from "../turns/order";
import { usesOtherTurns } from "../turns/turns";
import { describeDeclaration } from "./declarations";

/** Resolves the NPCs who are next, in their order, on one card. */
export const resolveNpcs = defineDicelessAction({
  id: "sorcerer.resolveNpcs",
  gmOnly: true,
  actor: nobody,
  choices: { combat: combatChoice() },

  plan({ world, choices }) {
    const fight = findFight(world, choices.combat);
    const turns = usesOtherTurns(fight) ? [] : npcsNext(world, fight);
    if (turns.length === 0) refuse("noNpcNext");
    const rows = turns.map(
      ({ actor, plan }) => plan && { label: publicName(world, actor), text: describeDeclaration(world, actor, plan) },
    );
    return {
      preview: { rows },
      secret: turns[0]?.combatant.hidden,
      requests: turns.map(({ actor, round }) => automaticRequest("sorcerer.resolve", actor, { round })),
    };
  },

  cardContent: () => ({ title: localize("actions.resolveNpcs.title") }),
});
