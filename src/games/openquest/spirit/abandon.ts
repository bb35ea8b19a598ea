import * as v from "valibot";
import { adjust, type Change, defineDicelessAction, set, type World } from "../../../engine";
import { allCharacters, asSorcerer, type Character, MP, mpOf } from "../characters";
import { endSpells, runningOn, type RunningSpell } from "../conditions/running";
import { interrupt } from "../conditions/slow-casting";
import { localize } from "../strings";

const ICON = "systems/sorceries/icons/openquest/hidden.svg";

/** Text, "The Rules": a sorcerer can let all magic go, so as not to be sensed. Done again, it takes magic back up. */
export const abandon = defineDicelessAction({
  id: "openquest.abandon",
  actor: asSorcerer,
  facts: { resumes: v.boolean() },

  plan({ world, actor }) {
    const { abandoned, secret } = actor.system;
    if (abandoned) {
      return {
        facts: { resumes: true },
        secret,
        preview: {
          heading: { text: localize("actions.abandon.resume") },
          notes: [localize("actions.abandon.resumeNote")],
        },
        changes: [set(actor, "system.abandoned", false)],
      };
    }
    // Our ruling: it takes all their Magic Points, with no test, and ends their spells.
    return {
      facts: { resumes: false },
      secret,
      warnings: [localize("warnings.abandon", { points: mpOf(actor) })],
      changes: [
        set(actor, "system.abandoned", true),
        adjust(actor, MP, -mpOf(actor)),
        ...interrupt(world, actor),
        ...endSpellsCastBy(world, actor),
      ],
    };
  },

  cardContent: ({ facts }) => ({
    title: localize(facts.resumes ? "actions.abandon.resumed" : "actions.abandon.abandoned"),
    img: ICON,
  }),
});

function endSpellsCastBy(world: World, caster: Character): Change[] {
  const isTheirs = ({ source, terms }: RunningSpell): boolean => source === caster.uuid && terms.kind !== "swoon";
  return allCharacters(world).flatMap((bearer) => endSpells(world, bearer, runningOn(bearer).filter(isTheirs)));
}
