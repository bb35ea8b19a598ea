// Check 5: nobody who can't act does so without a warning, and no condition or request outlives its reason.
import * as engine from "../../../src/engine/index.ts";
import type { MemoryWorld } from "../../memory/world.ts";
import type { Campaign, CardChange } from "../campaign.ts";

/** Why each of those who can't act can't, by uuid. */
export function unableToAct(world: MemoryWorld): Map<string, string> {
  const unable = new Map<string, string>();
  for (const actor of engine.everyActor(world)) {
    const why = engine.whyCannotAct(world, actor);
    if (why) unable.set(actor.uuid, why);
  }
  return unable;
}

/** After each order. `unable` is from before it. */
export function checkWarnings(campaign: Campaign, cards: CardChange[], unable: Map<string, string>): void {
  for (const { id, before, after } of cards) {
    for (const [place, step] of after.steps.entries()) {
      const why = unable.get(step.actor ?? "");
      if (!why || !step.facts || before?.steps[place]?.facts) continue;
      if (engine.isPassive(engine.actionWithId(step.action), step.choices)) continue;
      const row = engine.cardView(campaign.gm, after).steps.find((each) => each.id === place);
      if (!row?.warnings?.some((warning) => warning.includes(why)))
        campaign.fault(
          `no warning: ${step.action}`,
          `${step.name} is ${why}, and ${campaign.cardName(id)} doesn't say.`,
        );
    }
  }
}

function whyOver(campaign: Campaign, bearer: any, condition: engine.Condition): string | undefined {
  const { world } = campaign;
  const { until, id } = condition;
  const source = engine.findActor(world, condition.source);
  if (source && until.sourceDies && engine.isDead(source)) return "its source is dead";
  if (source && until.sourceFalls && !engine.canAct(world, source)) return "its source can't act";
  // A timer goes off once, so one whose ending has been undone waits for a person.
  const hasRung = bearer._source.system.fired?.includes(id);
  if (hasRung || !engine.hasRunOut(world, bearer, condition)) return undefined;
  return campaign.stage.casts.some((cast) => cast.holdsUp?.(campaign, condition)) ? undefined : "its time is up";
}

/**
 * After each move. An Undo or a hand edit puts things as a person says, so only what an action or the clock has
 * brought about is a fault.
 */
export function checkConditions(campaign: Campaign, byRule: { fall: boolean; time: boolean }): void {
  const { excused } = campaign;
  for (const bearer of engine.everyActor(campaign.world)) {
    for (const condition of engine.conditionsOn(bearer)) {
      const why = whyOver(campaign, bearer, condition);
      if (!why || excused.has(condition.id)) continue;
      if (why === "its time is up" ? !byRule.time : !byRule.fall) excused.add(condition.id);
      else campaign.fault(`outlives: ${condition.kind}, ${why}`, `${bearer.name} has ${JSON.stringify(condition)}.`);
    }
  }
}
