import {
  type ActionRequest,
  adjust,
  basis,
  type Change,
  defineDicelessAction,
  hasRunOut,
  itemsOf,
  only,
  passTimeFor,
  set,
  skipTime,
  toggleChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { announce, announcementFacts } from "../announcements";
import { asDemon, CONTAINED, type Demon, isPresent } from "../characters";
import { isBound, sendBeyond, unbind } from "../demons/bonds";
import { tellMaster } from "../demons/lose-demon";
import { DAY, termsOf } from "../demons/pacts";
import { waningOf } from "../demons/rules";
import { localize } from "../strings";
import { conditionEffects } from "./endings";
import { REST_SECONDS } from "./rest";

interface Waning {
  lines: string[];
  changes: Change[];
  requests: ActionRequest[];
}

function waning(line: string, changes: Change[], requests: ActionRequest[] = []): Waning {
  return { lines: [line], changes, requests };
}

/** Text, "Demons": as time passes a Need falls due, and a demon that is starved or adrift loses Power. */
export function timePassing(world: World, demon: Demon, rested: boolean): Waning {
  const { origin, fed, pact, hostless } = demon.system;
  if (!isPresent(demon)) return waning(localize("actions.wane.absent"), []);

  const aging = passTimeFor(world, demon, rested ? DAY - REST_SECONDS : DAY, { newScene: true });
  const aged = { lines: conditionEffects(aging), changes: aging, requests: [] };
  const [term] = termsOf(demon);
  if (term && hasRunOut(world, demon, term, DAY))
    return together([
      waning(localize("actions.endPact.result"), unbind(world, demon), tellMaster(world, demon, "termOver")),
      aged,
    ]);

  const bound = isBound(world, demon);
  const hasToken = itemsOf(demon, "sorcererToken").length > 0;
  const { starves, fades } = waningOf({ origin, bound, fed, pact: pact !== "", hostless, hasToken });
  if (fades && isAboutToVanish(demon)) {
    const told = tellMaster(world, demon, "starved");
    return waning(localize("actions.wane.banished"), sendBeyond(world, demon), told);
  }

  const parts = [
    term && waning(localize("actions.wane.day"), [skipTime(demon, term, DAY)]),
    bound && fed && !pact && waning(localize("actions.wane.due"), [set(demon, "system.fed", false)]),
    starves && waning(localize("actions.wane.starves"), [adjust(demon, "system.rebellion", 1)]),
    fades && losePower(demon),
  ].filter((each) => typeof each === "object");
  return parts.length + aging.length > 0 ? together([...parts, aged]) : waning(localize("actions.wane.result"), []);
}

function together(parts: readonly Waning[]): Waning {
  return {
    lines: parts.flatMap(({ lines }) => lines),
    changes: parts.flatMap(({ changes }) => changes),
    requests: parts.flatMap(({ requests }) => requests),
  };
}

function undrainedPower({ system: { power, drained } }: Demon): number {
  return Math.max(0, power - drained);
}

/** Losing its last Power banishes it. Text, "Sorcery": not if it is Contained, or Immanent. */
function isAboutToVanish(demon: Demon): boolean {
  return undrainedPower(demon) <= 1 && !demon.statuses.has(CONTAINED) && demon.system.origin !== "immanent";
}

function losePower(demon: Demon): Waning {
  const had = undrainedPower(demon);
  const line = had > 1 ? localize("actions.wane.fades", { left: had - 1 }) : localize("actions.wane.kept");
  return waning(line, [adjust(demon, "system.drained", Math.min(1, had))]);
}

export const wane = defineDicelessAction({
  id: "sorcerer.wane",
  gmOnly: true,
  actor: asDemon,
  /** A rest has counted some of this day already. */
  choices: { rested: withoutControl(toggleChoice()) },
  facts: announcementFacts,
  plan({ world, actor, choices }) {
    const { lines, ...outcome } = timePassing(world, actor, choices.rested);
    const builtOn = [basis(actor, "system.fed"), basis(actor, "system.master"), basis(actor, "system.presence")];
    return { ...announce(...lines), ...outcome, builtOn, secret: true };
  },
  // They tell its Power, which a player with rights to it may not know.
  cardContent: ({ facts }) => ({ title: localize("actions.wane.name"), lines: only("gm", facts.lines, []) }),
});
