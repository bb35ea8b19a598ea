import * as v from "valibot";
import { parseDice, total } from "../../dice";
import { anyone, defineAction } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { Condition } from "../changes/condition";
import { defineConsequence } from "../changes/outcome";
import { dataChoice } from "../choices/values";
import { endConditions, startCondition } from "../conditions/conditions";
import { isSpellOver, untilFor } from "../conditions/durations";
import { GENERAL, isGeneral } from "../conditions/general";
import { conditionRequests, PendingCondition, TAKE_CONDITION, TAKE_CONDITIONS } from "../conditions/pending";
import { durationText, termsLines } from "../conditions/words";
import { withoutBlanks } from "../data/json";
import { isCounted } from "../data/written-condition";
import { activeCombatant } from "../fights/fights";
import { rulesOfType } from "../games/registry";
import { hasLostSource } from "../mechanics/acting";
import { lapsesWithDeath } from "../mechanics/harm";
import { localize } from "../text/localize";
import type { ActorDoc } from "../world/documents";

/** It takes the place of one with the same name from the same source, so that casting again starts the count again. */
const begin = defineConsequence(
  (world, bearer: ActorDoc, pending: PendingCondition, amount: number, secret: boolean) => {
    const { name, source = "", unit, spell, img, note, changes, cannotAct, endsOnHarm, save, origin } = pending;
    const isSameOne = (each: Condition): boolean =>
      isGeneral(each) && each.name === name && each.source === source && each.secret === secret;
    const combat = activeCombatant(world, bearer)?.parent;
    // The first save comes in the round after this one.
    const began = save && combat ? { fight: { uuid: combat.uuid, round: combat.round } } : {};
    const until = { ...began, ...(spell?.until ?? untilFor(world, bearer, unit, amount, cannotAct)) };
    // Nobody can keep up what stops them from acting.
    const isUnkept =
      hasLostSource(world, { source, until }) || Boolean(until.sourceFalls && cannotAct && source === bearer.uuid);
    const facts = { isUnkept: isUnkept || undefined };
    if (isUnkept || amount === 0 || isSpellOver(world, bearer, spell?.id)) return { facts };
    const terms = { img, note, changes, cannotAct, endsOnHarm, save, origin, partOf: spell?.id };
    return {
      facts,
      changes: [
        ...endConditions(world, bearer, isSameOne),
        ...startCondition(world, bearer, GENERAL, withoutBlanks({ name, source, secret, until, terms })),
        ...((cannotAct && rulesOfType(bearer.type)?.passOver?.(world, bearer)) || []),
      ],
    };
  },
);

/** One condition lands on one character. Its dice, and its verdict, are how long it lasts. With 0 it never begins. */
export const takeCondition = defineAction({
  id: TAKE_CONDITION,
  followUp: true,
  passive: true,
  actor: anyone,
  choices: { condition: dataChoice(PendingCondition) },
  facts: { isUnkept: v.optional(v.boolean()) },
  gameFor: ({ condition }) => condition.game,
  rowKey: ({ condition }) => [condition.name, parseDice(condition.amount ?? "")],
  verdicts: "number",
  lapses: ({ world, actor, choices }) =>
    isSpellOver(world, actor, choices.condition.spell?.id) ? localize("conditions.gone") : lapsesWithDeath({ actor }),
  snapshot: () => ({ facts: {} }),
  dice({ choices: { condition } }) {
    const rolled = isCounted(condition.unit) && parseDice(condition.amount ?? "");
    return rolled ? { dice: rolled } : undefined;
  },
  judge({ choices: { condition }, faces }) {
    const { unit, amount = "", bonus = 0 } = condition;
    return isCounted(unit) ? Math.max(0, total(faces, parseDice(amount)?.bonus ?? (Number(amount) || 0)) + bonus) : 1;
  },
  resolve: ({ actor, choices, verdict, audience, onlyConcealed }) => ({
    changes: [begin(actor, choices.condition, verdict, audience.whisper.length > 0 && !onlyConcealed)],
  }),
  prompt: ({ choices }) => ({
    text: choices.condition.name,
    answers: [{ label: localize("core.actions.takeCondition.confirm") }],
  }),
  cardContent: ({ choices: { condition }, facts: { isUnkept }, faces, verdict }) => ({
    title: condition.name,
    result: {
      text:
        verdict > 0 && !isUnkept
          ? durationText(condition.game, condition.unit, verdict)
          : localize("conditions.noTime"),
      tone: "plain",
    },
    reckoning: faces.length > 0 ? condition.amount : undefined,
    lines: [isUnkept ? localize("conditions.unkept") : termsLines(condition.game, condition).join(" ")].filter(Boolean),
  }),
});

/** The row of someone who takes up an offer of several at once. */
export const takeConditions = defineDicelessAction({
  id: TAKE_CONDITIONS,
  followUp: true,
  passive: true,
  actor: anyone,
  choices: { conditions: dataChoice(v.array(PendingCondition)) },
  lapses: lapsesWithDeath,
  plan: ({ actor, choices }) => ({ requests: conditionRequests(actor, choices.conditions) }),
});
