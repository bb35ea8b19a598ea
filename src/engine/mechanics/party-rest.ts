import type * as v from "valibot";
import { type AnyAction, nobody, type None, type Parsed, type Situation } from "../actions/action";
import type { Choice, ChoiceTable, Chosen } from "../actions/choice";
import { defineDicelessAction, type DicelessAction, type Plan } from "../actions/diceless";
import type { ActionRequest } from "../changes/outcome";
import { type ActorsTraits, targetsChoice } from "../choices/actors";
import { findTargets, partyFirst, partyOf } from "../choices/candidates";
import type { Preview } from "../content/preview";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, Ref } from "../world/documents";

type WithTargets<Choices> = Choices & { targets: Choice<string[]> };
type Resting<Choices extends ChoiceTable, Facts extends v.ObjectEntries> = Omit<
  Situation<null, Chosen<WithTargets<Choices>>>,
  "user"
> & { facts: Parsed<Facts> };

interface PartyRest<Character, Choices extends ChoiceTable, Facts extends v.ObjectEntries> extends Omit<
  DicelessAction<null, WithTargets<Choices>, Facts>,
  "actor" | "choices" | "plan"
> {
  /** Narrows each of those who rest to a character of the game. */
  member: (actor: ActorDoc) => Character;
  /** Its choices besides `targets`, which is who rests. */
  choices?: Choices;
  /** Changes to how `targets` is picked. By default it starts with the players' living characters. */
  party?: ActorsTraits;
  /** It does something even if nobody rests. */
  allowsNobody?: boolean;
  /** One character's part: what the dialog says that it will do, and the steps that do it. */
  rest(member: Character, resting: Resting<Choices, Facts>): { summary: string; requests: ActionRequest[] };
  /** What it does to the world besides. Its rows and requests come after the party's. */
  plan?(resting: Resting<Choices, Facts>): WorldsPart<Parsed<Facts>> | Promise<WorldsPart<Parsed<Facts>>>;
}

type WorldsPart<Facts> = Omit<Plan<Facts>, "preview"> & {
  preview?: Preview;
  /** Those who get no part, though they were picked. */
  leftOut?: readonly Ref[];
};

/** A GM's one previewed, undoable button that rests everyone on one card. */
export function definePartyRest<
  Character extends ActorDoc,
  Choices extends ChoiceTable = None,
  Facts extends v.ObjectEntries = None,
>(partyRest: PartyRest<Character, Choices, Facts>): AnyAction;
export function definePartyRest(partyRest: PartyRest<ActorDoc, None, v.ObjectEntries>): AnyAction {
  const targets = targetsChoice({
    label: () => localize("targets.resting"),
    suggest: (choosing) => partyOf(choosing).map(({ uuid }) => uuid),
    among: (_choosing, everyone) => partyFirst(everyone),
    ...partyRest.party,
  });
  return defineDicelessAction({
    ...partyRest,
    gmOnly: true,
    actor: nobody,
    choices: { ...partyRest.choices, targets },
    async plan(resting) {
      const party = findTargets(resting.world, resting.choices.targets).map(partyRest.member);
      if (party.length === 0 && !partyRest.allowsNobody) refuse("refusals.noTargets");
      const { preview = {}, requests = [], leftOut = [], ...besides } = (await partyRest.plan?.(resting)) ?? {};
      const rests = party
        .filter((member) => !leftOut.some(({ uuid }) => uuid === member.uuid))
        .map((member) => ({ label: member.name, ...partyRest.rest(member, resting) }));
      const rows = rests.flatMap(({ label, summary }) => (summary ? { label, text: summary } : []));
      return {
        ...besides,
        preview: { ...preview, rows: [...rows, ...(preview.rows ?? [])] },
        requests: [...rests.flatMap((each) => each.requests), ...requests],
      };
    },
  });
}
