import * as v from "valibot";
import { actionName, nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { staleCopies, type StaleCopy } from "../conditions/stale-copies";
import { formatList } from "../text/format";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";

function byHolder(copies: readonly StaleCopy[]): { label: string; text: string }[] {
  return [...new Set(copies.map(({ holder }) => holder))].map((holder) => ({
    label: holder || localize("core.actions.refresh.inWorld"),
    text: formatList([...new Set(copies.flatMap((copy) => (copy.holder === holder ? copy.name : [])))]),
  }));
}

/** Gives older copies of the compendia's entries what those now carry, unless someone has edited them. */
export const refresh = defineDicelessAction({
  id: "core.refresh",
  gmOnly: true,
  actor: nobody,
  facts: { count: v.number() },
  async plan({ world }) {
    const stale = await staleCopies(world);
    const untouched = stale.filter(({ changes }) => changes.length > 0);
    if (untouched.length === 0) refuse("core.actions.refresh.nothing");
    const edited = byHolder(stale.filter(({ changes }) => changes.length === 0));
    return {
      facts: { count: untouched.length },
      secret: true,
      changes: untouched.flatMap(({ changes }) => changes),
      preview: {
        rows: byHolder(untouched),
        notes: [
          localize("core.actions.refresh.note"),
          ...edited.map((row) => localize("core.actions.refresh.edited", row)),
        ],
      },
    };
  },
  cardContent: ({ facts }) => ({
    title: actionName("core.refresh"),
    lines: [localize("core.actions.refresh.done", facts)],
  }),
});
