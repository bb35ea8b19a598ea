import { adjust, type Change, defineDicelessAction, itemsOf, set, type World } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asDemon, CONTAINED, type Demon } from "../characters";
import { isBound, sendBeyond } from "../demons/bonds";
import { waningOf } from "../demons/rules";
import { localize } from "../strings";

/** Text, "Demons": as time passes a Need falls due, and a demon that is starved or adrift loses Power. */
export function timePassing(world: World, demon: Demon): { lines: string[]; changes: Change[] } {
  const { origin, fed, pact, hostless, presence } = demon.system;
  if (presence !== "present") return { lines: [localize("actions.wane.absent")], changes: [] };

  const bound = isBound(world, demon);
  const hasToken = itemsOf(demon, "sorcererToken").length > 0;
  const { starves, fades } = waningOf({ origin, bound, fed, pact: pact !== "", hostless, hasToken });
  const lines: string[] = [];
  const changes: Change[] = [];
  if (bound && fed && !pact) {
    lines.push(localize("actions.wane.due"));
    changes.push(set(demon, "system.fed", false));
  }
  if (starves) {
    lines.push(localize("actions.wane.starves"));
    changes.push(adjust(demon, "system.rebellion", 1));
  }
  if (fades) {
    const loss = losePower(demon);
    lines.push(loss.line);
    changes.push(...loss.changes);
  }
  return { lines: lines.length > 0 ? lines : [localize("actions.wane.result")], changes };
}

/** With none left it is banished. Text, "Sorcery": not if it is Contained, or Immanent. */
function losePower(demon: Demon): { line: string; changes: Change[] } {
  const { power, drained, origin } = demon.system;
  const had = Math.max(0, power - drained);
  const changes = [adjust(demon, "system.drained", Math.min(1, had))];
  if (had > 1) return { line: localize("actions.wane.fades", { left: had - 1 }), changes };
  if (demon.statuses.has(CONTAINED) || origin === "immanent") return { line: localize("actions.wane.kept"), changes };
  return { line: localize("actions.wane.banished"), changes: sendBeyond(demon) };
}

export const wane = defineDicelessAction({
  id: "sorcerer.wane",
  gmOnly: true,
  actor: asDemon,
  facts: announcementFacts,
  plan({ world, actor }) {
    const { lines, changes } = timePassing(world, actor);
    return { ...announce(...lines), changes, secret: true };
  },
  cardContent: announcementContent("wane"),
});
