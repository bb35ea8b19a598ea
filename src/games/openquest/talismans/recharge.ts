import * as v from "valibot";
import { defineDicelessAction, only } from "../../../engine";
import { asCharacter } from "../characters";
import { rechargeDue } from "../points/charge";
import { localize, refuse } from "../strings";
import { TALISMAN_ICON } from "./contents";

/** The clock runs this, on a card for the GMs, when someone's items have had their 24 hours. */
export const recharge = defineDicelessAction({
  id: "openquest.recharge",
  gmOnly: true,
  actor: asCharacter,
  facts: { lines: v.array(v.string()) },

  plan({ world, actor }) {
    const { changes, lines } = rechargeDue(world, actor);
    if (lines.length === 0) refuse("nothingDue", { name: actor.name });
    return { facts: { lines }, changes };
  },

  cardContent: ({ facts: { lines } }) => ({
    title: localize("actions.recharge.name"),
    img: TALISMAN_ICON,
    lines: only("gm", lines, []),
  }),
});
