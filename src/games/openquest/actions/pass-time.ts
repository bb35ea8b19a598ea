import { certain, defineAction, nobody, type Request } from "../../../core/actions/action";
import { amountChoice, countChoice } from "../../../core/actions/choices";
import type { Change } from "../../../core/ledger/change";
import { type Character, everyone } from "../characters";
import { HOUR, MINUTE } from "../rules/spells";
import { castingsOf, helpless, isSecret, runningOn, shifting, timeLeft } from "../running";
import { deny, say, span, wholeField } from "../words";
import { planName } from "./builder";
import { isSecretPlan } from "./casting";
import { next } from "./requests";
import { endings, fading, HOURGLASS } from "./time";

/** What this many seconds do to one character. */
function ageing(actor: Character, seconds: number): { changes: Change[]; requests: Request[]; lines: string[] } {
  const [running, castings] = [runningOn(actor), castingsOf(actor)];
  const timers = [...running, ...castings].filter(({ until }) => until !== null);
  const over = running.filter((spell) => timeLeft(actor, spell) <= seconds);
  const ready = helpless(actor) ? [] : castings.filter((casting) => timeLeft(actor, casting) <= seconds);
  const fade = fading(actor, seconds);
  const lapse = { ...next("lapse", actor, { over: over.map(({ id }) => id) }), secret: over.some(isSecret) };
  return {
    changes: [...timers.map(({ id }) => shifting(actor, id, -seconds)), ...fade.changes],
    requests: [
      ...(over.length > 0 ? [lapse] : []),
      ...ready.map(({ plan, hushed }) => ({ ...next("finish", actor), secret: hushed || isSecretPlan(actor, plan) })),
    ],
    lines: [
      ...endings(over),
      ...ready.map(({ plan }) => say("actions.passTime.finishes", { name: planName(plan) })),
      ...(fade.points > 0 ? [say("actions.lapse.fades")] : []),
    ],
  };
}

/** It ages every timer and leaves the world's clock alone, so that it can be undone. */
export const passTime = defineAction({
  id: "openquest.passTime",
  gmOnly: true,
  choices: { hours: amountChoice, minutes: countChoice },
  facts: {},
  subject: nobody,
  form: () => [wholeField("hours"), wholeField("minutes")],
  prepare(_none, { hours, minutes }) {
    const seconds = hours * HOUR + minutes * MINUTE || deny("noTime");
    const all = everyone().map((actor) => ({ label: actor.name, ...ageing(actor, seconds) }));
    const rows = all.flatMap(({ label, lines }) => (lines.length > 0 ? { label, text: lines.join(" ") } : []));
    const requests = all.flatMap((each) => each.requests);
    // Lapses come first, so that a spell which lands now is not ended with the last.
    const isCast = ({ action }: Request): number => Number(action === "openquest.finish");
    const outcome = {
      changes: all.flatMap(({ changes }) => changes),
      requests: requests.toSorted((a, b) => isCast(a) - isCast(b)),
    };
    return certain({}, outcome, { rows, notes: [say("actions.passTime.note")] });
  },
  tell: ({ choices: { hours, minutes } }) => ({
    title: say("actions.lapse.name"),
    img: HOURGLASS,
    tags: [span(hours * HOUR + minutes * MINUTE)],
  }),
});
