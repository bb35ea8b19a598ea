import { actionName, nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { oneOfChoice, toggleChoice, wholeChoice } from "../choices/values";
import { passTimeFor, secondsIn } from "../conditions/durations";
import { durationText } from "../conditions/words";
import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { everyActor } from "../world/lookup";
import { gameChoice } from "./game-choice";

/** For a game with no such action of its own. It leaves the world's clock alone, so that it can be undone. */
export const passTime = defineDicelessAction({
  id: "core.passTime",
  gmOnly: true,
  actor: nobody,
  choices: {
    amount: wholeChoice({ default: 10, half: true, label: "fields.howLong" }),
    unit: oneOfChoice(["minutes", "hours", "days"], {
      half: true,
      label: "fields.inUnits",
      options: () =>
        ["minutes", "hours", "days"].map((value) => ({ value, label: localize(`conditions.units.${value}`) })),
    }),
    newScene: toggleChoice({ default: true }),
    game: gameChoice(),
  },
  gameFor: ({ game }) => game,
  plan({ world, choices: { amount, unit, newScene, game } }) {
    const actors = everyActor(world).filter(({ type }) => rulesOfType(type)?.id === game);
    const changes = actors.flatMap((actor) => passTimeFor(world, actor, secondsIn(unit, amount), { newScene }));
    const rows = changes.flatMap((change) => {
      if (change.kind !== "condition" || !change.condition.name) return [];
      const text = localize("conditions.ends", { name: change.condition.name });
      return [{ label: world.find(change.doc)?.name ?? "", text }];
    });
    return { changes, preview: { rows, notes: rows.length > 0 ? [] : [localize("conditions.nothingEnds")] } };
  },
  cardContent: ({ choices: { amount, unit, newScene, game } }) => ({
    title: actionName("core.passTime"),
    tags: [
      ...(amount > 0 ? [durationText(game, unit, amount)] : []),
      ...(newScene ? [localize("core.fields.newScene")] : []),
    ],
  }),
});
