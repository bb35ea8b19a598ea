import * as v from "valibot";
import { dataChoice, defineDicelessAction, refTo, toggleChoice, withoutControl } from "../../../engine";
import { asCharacter, type Character, mpOf } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { strainOdds, strainWarnings } from "../points/danger";
import { shareOf } from "../spells/plan";
import { localize } from "../strings";
import { costPreview } from "./previews";
import { askNextPartner, sharedCastingChoices, sharingLapses } from "./sharing";

/** A partner accepts or declines their share of a casting. */
export const join = defineDicelessAction({
  id: "openquest.join",
  followUp: true,
  asksConsent: true,
  actor: asCharacter,
  choices: {
    ...sharedCastingChoices,
    lead: dataChoice(v.string()),
    /** The partners who are asked after this one. */
    waiting: dataChoice(v.array(v.string())),
    accept: withoutControl(toggleChoice({ default: true })),
  },

  lapses: sharingLapses,

  plan({ world, actor, choices: { plan, calm, lead, waiting, accept } }) {
    const cost = shareOf(plan, actor);
    return {
      preview: { ...costPreview(world, plan, cost, mpOf(actor)), odds: strainOdds(actor, cost) },
      warnings: accept ? [...strainWarnings(actor, cost), ...conditionWarnings(world, actor)] : [],
      changes: accept ? [askNextPartner(refTo<Character>(lead), plan, calm, waiting)] : [],
    };
  },

  prompt({ actor, choices: { plan } }) {
    const cost = shareOf(plan, actor);
    return {
      text: localize("actions.join.prompt", { cost }),
      answers: [
        // A share that puts them in danger shows its odds first.
        { label: localize("actions.join.confirm"), opensDialog: cost >= mpOf(actor) },
        { label: localize("actions.join.decline"), choices: { accept: false } },
      ],
    };
  },

  cardContent: ({ choices }) => ({
    title: localize(choices.accept ? "actions.join.accepted" : "actions.join.declined"),
  }),
});
