// The two halves of an opposed roll, as attempts that any action can make.
import type { Attempt, Outcome } from "../../../core/actions/action";
import { findActor } from "../../../core/lookup";
import type { Faces } from "../../../dice/formula";
import { margin, shortfall } from "../../../dice/victories";
import { asCharacter, type Character } from "../characters";
import { VictoryRoll } from "../roll";
import { moveOf } from "../rules/moves";
import { dieSize } from "../setting";
import { type Met, type Opened, poolsOf, type Side, sizeOf } from "./bout";
import { type Choices, unusual } from "./choices";
import { ask } from "./requests";
import { settle } from "./stakes";

/** A margin of victories, or a word for a step that has none. */
export type Lead = number | string;

export function open(actor: Character, kind: string, title: string, c: Choices, a: Side, target?: Character): Opened {
  const choices = unusual(c.next ? c : { ...c, targets: [] });
  return {
    kind,
    by: actor.uuid,
    on: target?.uuid ?? "",
    title,
    choices,
    sides: dieSize(),
    a,
    thrown: [],
    gift: shortfall(sizeOf(a)),
  };
}

/** The dice that are still to be thrown for each side. `favour` is what the GM adds to the roller's. */
export function meet({ a, thrown, gift }: Opened, b?: Side, favour = 0): Met {
  const own = thrown.length > 0 ? 0 : Math.max(1, sizeOf(a));
  if (!b) return { counts: [own, 0] };
  // Dice that have fallen can't be taken away, so a late penalty goes to the other side.
  return {
    b,
    counts: [own + shortfall(sizeOf(b)) + Math.max(0, favour), Math.max(1, sizeOf(b)) + gift + Math.max(0, -favour)],
  };
}

/** Hands a pool that has been thrown to whoever must answer it. */
function challenge(opened: Opened): Outcome<Met> {
  const target = findActor(opened.on);
  if (!target) return { requests: [ask("resist", asCharacter(findActor(opened.by)), { opened })] };
  return {
    requests: [{ ...ask("oppose", asCharacter(target), { opened }), automatic: moveOf(opened.kind).automatic }],
  };
}

/** Throws what is left to throw. With both pools it settles the roll, and with one it asks for the other. */
export function contest(opened: Opened, met: Met): Omit<Attempt<Met, Lead>, "facts"> {
  const { b, counts } = met;
  const hidden = (opened.a.secret && counts[0] !== 0) || (b?.secret ?? false);
  const pools = (faces: Faces): [number[], number[]] => poolsOf(opened, met, faces);
  return {
    roll: VictoryRoll.of(counts, opened.sides, hidden),
    judge: (faces) => (b ? margin(...pools(faces)) : "thrown"),
    resolve: (lead, faces) =>
      typeof lead === "number" ? settle(opened, met, lead, met.id) : challenge({ ...opened, thrown: pools(faces)[0] }),
  };
}
