import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice, lineChoice } from "../../../core/actions/choices";
import { makeCharacter } from "../../../core/actions/creation";
import { copyOf } from "../../../core/sheets/drop";
import { listed } from "../../../core/text";
import { asCharacter, type Spell } from "../characters";
import { availableGrimoires, type Grimoire, loadGrimoire, spellsIn } from "../grimoires";
import { ABILITIES } from "../rules/abilities";
import { creationDice, rolledMage, STARTING } from "../rules/growth";
import { deny, say } from "../words";
import { abilityChoice, abilityName } from "./rolling";

/** Rolls up a mage: on the actor given, or on a new one that the user will own. */
export const create = defineAction({
  id: "street.create",
  choices: {
    grimoire: idChoice,
    name: lineChoice,
    nickname: lineChoice,
    looks: lineChoice,
    descriptor: lineChoice,
    save: v.optional(abilityChoice, "body"),
    /** Which of the three spells is prepared. */
    prepared: v.optional(v.picklist([0, 1, 2]), 0),
  },
  facts: { name: v.string(), book: v.string(), img: v.string(), spells: v.array(v.string()) },
  subject: (actor) => actor && asCharacter(actor),
  async prepare(actor, { nickname, looks, descriptor, save, prepared, ...choices }) {
    const { grimoire, spells } = await startingGrimoire(choices.grimoire);
    const name = choices.name || actor?.name || game.i18n.localize("TYPES.Actor.streetMage");
    return {
      facts: { name, book: grimoire.name, img: grimoire.img ?? "", spells: [] },
      roll: { dice: creationDice(spells.length) },
      judge: () => "made",
      resolve(_made, faces, _audience, user) {
        const rolled = rolledMage(faces, spells.length);
        const known = rolled.spells.flatMap((index) => spells[index] ?? []);
        const items = known.map((spell, index) =>
          copyOf(spell, { grimoire: grimoire.uuid, prepared: index === prepared, used: false }),
        );
        const system = {
          abilities: rolled.abilities,
          hp: { value: rolled.hp, max: rolled.hp },
          mana: { value: STARTING.mana, max: STARTING.mana },
          level: STARTING.level,
          maleficence: { descriptor, save },
          grimoire: grimoire.uuid,
          ...(nickname && { nickname }),
          ...(looks && { looks }),
        };
        const changes = makeCharacter(user, actor, {
          name,
          type: "streetMage",
          system,
          items,
          replaces: "streetSpell",
        });
        return { facts: { spells: known.map((spell) => spell.name) }, changes };
      },
    };
  },
  tell({ facts: { name, book, img, spells }, faces }) {
    const { abilities, hp } = rolledMage(faces, 0);
    return {
      title: say("actions.create.title", { name }),
      img,
      tags: [book],
      rows: [
        ...ABILITIES.map((ability) => ({ label: abilityName(ability), text: String(abilities[ability]) })),
        { label: say("values.hp.value"), text: String(hp) },
      ],
      lines: [say("actions.create.spells", { spells: listed(spells) })],
    };
  },
});

/** A grimoire with enough spells to start from. With no uuid, the first that is available. */
export async function startingGrimoire(uuid: string): Promise<{ grimoire: Grimoire; spells: Spell[] }> {
  const grimoire = (uuid ? await loadGrimoire(uuid) : (await availableGrimoires())[0]) ?? deny("noGrimoire");
  const spells = await spellsIn(grimoire);
  if (spells.length < STARTING.spells) deny("thinGrimoire", { name: grimoire.name });
  return { grimoire, spells };
}
