import { nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { wholeChoice } from "../choices/values";
import { CLOCK_SIZES } from "../factions/clocks";
import { FACTION_ICON } from "../factions/factions";
import { clocksChoice, planTicks, Ticked, ticksContent } from "../factions/ticking";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { gameChoice } from "./game-choice";

/** Moves factions' clocks. The card stays with the GMs unless the players know of one of them. */
export const tickClocks = defineDicelessAction({
  id: "core.tick",
  gmOnly: true,
  actor: nobody,
  choices: {
    clocks: clocksChoice({ offersFull: true }),
    by: wholeChoice({ min: -CLOCK_SIZES.max, max: CLOCK_SIZES.max, default: 1 }),
    game: gameChoice(),
  },
  facts: { ticked: Ticked },
  gameFor: ({ game }) => game,
  plan({ world, choices: { clocks, by } }) {
    if (clocks.length === 0) refuse("factions.pickClock");
    const { ticked, changes, rows } = planTicks(world, clocks, by);
    if (ticked.length === 0) refuse("factions.noMove");
    return { facts: { ticked }, changes, unshared: !ticked.some(({ revealed }) => revealed), preview: { rows } };
  },
  cardContent: ({ facts }) => ({ ...ticksContent(facts.ticked), title: localize("factions.moves"), img: FACTION_ICON }),
});
