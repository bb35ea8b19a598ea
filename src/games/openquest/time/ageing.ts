import {
  type ActionRequest,
  automaticRequest,
  type Change,
  conditionsOn,
  isGeneral,
  passTimeFor,
  type Row,
  skipTime,
  stashesIn,
  type World,
} from "../../../engine";
import { castingDue } from "../casting/finish";
import type { Character } from "../characters";
import { endingLines, isSecret, isTimed, runningOn } from "../conditions/running";
import { castingsOf, castsInSecret } from "../conditions/slow-casting";
import { rechargeItems } from "../points/charge";
import { fadeSurplus } from "../points/surplus";
import { localize } from "../strings";
import { isOver } from "./due";

// Time that passes on a card. It leaves the world's clock alone, so that it can be undone.
export interface Ageing {
  changes: Change[];
  requests: ActionRequest[];
  /** What the dialog says will happen. */
  rows: Row[];
}

type Breaks = Parameters<typeof passTimeFor>[3];

export const NEW_DAY: Breaks = { newScene: true, rest: true };

/** What time does to someone's general conditions, with a line for each that ends. */
export function ageGeneral(
  world: World,
  actor: Character,
  seconds: number,
  breaks: Breaks,
): { changes: Change[]; lines: string[] } {
  const changes = passTimeFor(world, actor, seconds, breaks);
  const lines = changes.flatMap((change) =>
    change.kind === "condition" ? localize("actions.lapse.ends", { name: change.condition.name }) : [],
  );
  return { changes, lines };
}

/** Lets `seconds` pass for all that lasts on these characters, and for the items in the stashes. */
export function ageCharacters(world: World, actors: readonly Character[], seconds: number, breaks: Breaks): Ageing {
  const aged = actors.map((actor) => ({ name: actor.name, ...ageCharacter(world, actor, seconds, breaks) }));
  const stashed = stashesIn(world).map((stash) => ({ name: stash.name, ...rechargeItems(world, [stash], seconds) }));
  const all = [...aged, ...stashed];
  return {
    changes: all.flatMap(({ changes }) => changes),
    // Lapses come first, so that a spell which lands now is not ended with the last.
    requests: [...aged.flatMap(({ lapses }) => lapses), ...aged.flatMap(({ finishes }) => finishes)],
    rows: all.flatMap(({ name, lines }) => (lines.length > 0 ? { label: name, text: lines.join(" ") } : [])),
  };
}

function ageCharacter(
  world: World,
  actor: Character,
  seconds: number,
  breaks: Breaks,
): { changes: Change[]; lapses: ActionRequest[]; finishes: ActionRequest[]; lines: string[] } {
  const over = runningOn(actor).filter((spell) => isOver(world, actor, spell, seconds));
  const ready = castingDue(world, actor, seconds)?.isDue ? castingsOf(actor).slice(0, 1) : [];
  const [fading, recharging] = [fadeSurplus(world, actor, seconds), rechargeItems(world, [actor], seconds)];
  const skips = conditionsOn(actor)
    .filter((condition) => isTimed(condition) && !isGeneral(condition))
    .map((condition) => skipTime(actor, condition, seconds));
  const general = ageGeneral(world, actor, seconds, breaks);
  // Secret spells have a row of their own, so that the others' row doesn't go missing with them.
  const lapses = [false, true].flatMap((secret) => {
    const ids = over.filter((spell) => isSecret(world, spell) === secret).map(({ id }) => id);
    return ids.length > 0 ? automaticRequest("openquest.lapse", actor, { over: ids }, { secret }) : [];
  });

  return {
    changes: [...skips, ...general.changes, ...fading.changes, ...recharging.changes],
    lapses,
    finishes: ready.map((casting) =>
      automaticRequest("openquest.finish", actor, {}, { secret: castsInSecret(world, actor, casting) }),
    ),
    lines: [
      ...endingLines(world, over),
      ...general.lines,
      ...ready.map(({ name }) => localize("actions.passTime.finishes", { name })),
      ...fading.lines,
      ...recharging.lines,
    ],
  };
}
