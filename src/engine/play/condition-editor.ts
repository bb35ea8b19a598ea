// The editor of a condition that a spell, a thing or a catastrophe carries.
import * as v from "valibot";
import type { Chosen } from "../actions/choice";
import { fieldsFor } from "../choices/form";
import { parseChoices, schemasOf } from "../choices/parse";
import { oneOfChoice, referenceChoice, toggleChoice, wholeChoice } from "../choices/values";
import { USUAL_CONDITION_ICON } from "../conditions/general";
import { carriedTags, termsLines } from "../conditions/words";
import type { Field } from "../content/fields";
import { Data, withoutBlanks } from "../data/json";
import { CarriedCondition, DURATION_UNITS, isCounted, TRIGGERS } from "../data/written-condition";
import { topicKey } from "../games/reference";
import type { CarrierTraits } from "../games/rules";
import {
  isLasting,
  saveOptions,
  unitChoice,
  type Writing,
  writingChoices,
  writtenFrom,
} from "../shared-actions/condition-choices";
import { localize } from "../text/localize";
import type { Client } from "./client";

/** What its holder allows a condition to be. */
export interface Carrier extends CarrierTraits {
  game: string;
  /** A new condition starts with these. */
  name: string;
  img: string | null;
}

type Editing = Writing & { actor: Carrier };

function isTimed(editing: Editing): boolean {
  return isLasting(editing) && isCounted(editing.choices.unit);
}

/** Its carrier stands where an action's actor would. */
const editor = {
  id: "core.condition",
  choices: {
    name: writingChoices.name,
    note: writingChoices.note,
    img: writingChoices.img,
    trigger: oneOfChoice(TRIGGERS, {
      half: true,
      options: ({ actor }: Editing) =>
        actor.triggers.map((value) => ({ value, label: localize(`conditions.triggers.${value}`) })),
    }),
    avoidedBy: referenceChoice({
      half: true,
      options: saveOptions,
      when: (editing: Editing) => isLasting(editing) && editing.choices.trigger !== "failedSave",
    }),
    changes: writingChoices.changes,
    cannotAct: writingChoices.cannotAct,
    unit: unitChoice(({ actor }: Editing) => DURATION_UNITS.filter((unit) => unit !== "spell" || actor.hasDuration)),
    amount: writingChoices.amount,
    ownRoll: toggleChoice({ when: (editing: Editing) => editing.actor.hasRoll && isTimed(editing) }),
    extra: wholeChoice({
      half: true,
      label: ({ actor }: Editing) => localize(`${actor.game}.conditions.extraField`),
      when: (editing: Editing) => editing.actor.isBoosted && isTimed(editing),
    }),
    save: writingChoices.save,
    endsOnHarm: writingChoices.endsOnHarm,
    game: referenceChoice(),
  },
};

function carriedFrom(chosen: Chosen<typeof editor.choices>): CarriedCondition {
  const { trigger, avoidedBy, ownRoll, extra } = chosen;
  if (trigger === "worn") return { ...writtenFrom({ ...chosen, unit: "open", save: "", endsOnHarm: false }), trigger };
  const hasAmount = isCounted(chosen.unit);
  return withoutBlanks({
    ...writtenFrom(chosen),
    trigger,
    avoidedBy: (trigger !== "failedSave" && avoidedBy) || undefined,
    ownRoll: (hasAmount && ownRoll) || undefined,
    extra: (hasAmount && extra) || undefined,
  });
}

/** Resolves to the condition as it has been written, or to `null` if the editor is dismissed. */
export async function editCarried(
  client: Client,
  carrier: Carrier,
  earlier?: CarriedCondition,
): Promise<CarriedCondition | null> {
  const { world, user, screen } = client;
  const fields = (choices: Data): Field[] =>
    fieldsFor({ world, user, screen, gameId: "core", actor: carrier, choices }, editor.choices);
  const read = (values: Data): CarriedCondition =>
    carriedFrom(
      v.parse(
        v.object(schemasOf(editor.choices)),
        parseChoices(editor, values, () => fields(values)),
      ),
    );
  const start = {
    trigger: carrier.triggers[0],
    name: carrier.name,
    img: carrier.img ?? undefined,
    unit: carrier.hasDuration ? "spell" : "rounds",
  };

  const answer = await client.showDialog({
    help: topicKey("condition"),
    title: localize("conditions.editor"),
    confirm: localize("conditions.keep"),
    theme: carrier.game,
    wide: true,
    values: { ...parseChoices(editor, {}), ...withoutBlanks(earlier ?? start), game: carrier.game },
    fields,
    preview(values) {
      const carried = read(values);
      return {
        heading: { text: carried.name, img: carried.img ?? USUAL_CONDITION_ICON },
        tags: carriedTags(carrier.game, carried),
        notes: termsLines(carrier.game, carried),
      };
    },
  });
  return answer && read(answer);
}
