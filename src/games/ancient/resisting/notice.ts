import {
  type Choosing,
  defineAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  only,
  refTo,
  request,
  set,
  targetsChoice,
} from "../../../engine";
import { asCharacter, type Character, isAnyInView, type Spell } from "../characters";
import { isSecretSpell, ownSpell, spellBeingChosen } from "../spells/spells";
import { localize, refuse } from "../strings";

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
  snapshot({ world, actor, choices }) {
    const spell = ownSpell(world, actor, choices.item);
    if (spell.system.permanent) refuse("permanent");
    return { facts: itemFacts(spell), secret: isSecretSpell(world, spell) };
  },
  preview: ({ facts }) => ({ heading: { text: facts.name, img: facts.img }, notes: [localize("actions.notice.note")] }),
  judge: () => "noticed",
  resolve: ({ choices: { targets }, facts }) => ({
    changes: [set(refTo<Spell>(facts.uuid), "system.noticed", targets)],
    requests: targets.map((uuid) => request("ancient.counter", { uuid }, { spell: facts.uuid })),
  }),
  cardContent({ world, choices: { targets }, facts: { name, img } }) {
    const line = localize(targets.length > 0 ? "actions.notice.open" : "actions.notice.closed");
    // To a player, a watcher who is hidden must read like none.
    return {
      title: name,
      img,
      lines: [isAnyInView(world, targets) ? line : only("gm", line, localize("actions.notice.unseen"))],
    };
  },
});
