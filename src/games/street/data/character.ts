import { resource, richText, text, whole } from "../../../core/data/fields";
import { versionField } from "../../../core/data/version";
import type { HasCeilings } from "../../../core/ledger/values";
import { ABILITIES } from "../rules/abilities";
import { STARTING } from "../rules/growth";

const { SchemaField, StringField } = foundry.data.fields;

const schema = ({ level, mana }: { level: number; mana: number }) => ({
  ...versionField(),
  abilities: new SchemaField({ body: whole(10), intellect: whole(10), psyche: whole(10) }),
  hp: resource(4),
  mana: resource(mana),
  /** Mana seized since the last downtime: how far Mana may stand above its maximum. */
  seized: whole(0),
  level: whole(level),
  maleficence: new SchemaField({
    descriptor: text(),
    save: new StringField({ required: true, choices: ABILITIES, initial: "body" }),
  }),
  nickname: text(),
  looks: text(),
  notes: richText(),
  /** The uuid of the grimoire whose catastrophes follow them when no spell is to blame. */
  grimoire: text(),
});
type Schema = ReturnType<typeof schema>;

export abstract class CharacterModel
  extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation>
  implements HasCeilings
{
  ceiling(path: string, read: (path: string) => number): number | undefined {
    return path === "system.mana.value" ? read("system.mana.max") + Math.max(0, read("system.seized")) : undefined;
  }
}

export class MageModel extends CharacterModel {
  static override defineSchema(): Schema {
    return schema(STARTING);
  }

  /** A mage is one person, so their tokens share one sheet. */
  protected override async _preCreate(...args: Parameters<CharacterModel["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (foundry.utils.getProperty(args[0], "prototypeToken.actorLink") !== undefined) return;
    this.parent.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  }
}

export class NpcModel extends CharacterModel {
  static override defineSchema(): Schema {
    return schema({ level: 0, mana: 0 });
  }
}
