import * as v from "valibot";
import { dataChoice, defineDicelessAction } from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";

/** Tells someone that a secret spell on them has ended. Nothing on its row names the caster. */
export const notice = defineDicelessAction({
  id: "openquest.notice",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { names: dataChoice(v.array(v.string())) },
  plan: () => ({}),
  cardContent: ({ choices }) => ({
    title: localize("actions.notice.name"),
    lines: choices.names.map((name) => localize("actions.lapse.ends", { name })),
  }),
});
