import {
  type Choosing,
  defineAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  refTo,
  request,
  set,
  targetsChoice,
} from "../../../engine";
import { asCharacter, type Character, type Spell } from "../characters";
import { castsInSecret, ownSpell, spellBeingChosen } from "../spells/spells";
import { localize } from "../strings";

/** The GM says who may counter a spell. Naming nobody closes the window. */
export const notice = defineAction({
  id: "ancient.notice",
  gmOnly: true,
  actor: asCharacter,
  choices: {
    item: itemChoice(),
    targets: targetsChoice({
      label: "actions.notice.who",
      suggest: (choosing: Choosing<Character>) => [...spellBeingChosen(choosing).system.noticed],
    }),
  },
  facts: ITEM_FACTS,
  snapshot: ({ world, actor, choices }) => ({
    facts: itemFacts(ownSpell(world, actor, choices.item)),
    secret: castsInSecret(actor),
  }),
  preview: ({ facts }) => ({ heading: { text: facts.name, img: facts.img }, notes: [localize("actions.notice.note")] }),
  judge: () => "noticed",
  resolve: ({ choices: { targets }, facts }) => ({
    changes: [set(refTo<Spell>(facts.uuid), "system.noticed", targets)],
    requests: targets.map((uuid) => request("ancient.counter", { uuid }, { spell: facts.uuid })),
  }),
  cardContent: ({ choices, facts: { name, img } }) => ({
    title: name,
    img,
    lines: [localize(choices.targets.length > 0 ? "actions.notice.open" : "actions.notice.closed")],
  }),
});
