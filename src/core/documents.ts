// Foundry's documents, made to ask each game for what differs between games.
import { act } from "./actions/act";
import { importCutLoose, withCopiesCutLoose, withTwinsCutLoose } from "./copies";
import { askWhoseTurns, takesOverPlace } from "./fights";
import { gameOf } from "./game";
import { DEAD } from "./statuses";
import { editBar, isOurBar } from "./tokens/bars";
import { usualToken } from "./tokens/defaults";
import { isOffered } from "./welcome/chosen";

function artworkFor(type: string | null | undefined): string | undefined {
  return type ? gameOf(type)?.artwork[type] : undefined;
}

function withOfferedTypes<Options>(types: readonly string[], options: Options): object & Options {
  return { types: types.filter((type) => type !== "base" && isOffered(type)), ...options };
}

export class SorceriesActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Actor.createDocuments<Temporary>>
  ): ReturnType<typeof Actor.createDocuments<Temporary>> {
    const copies = await withCopiesCutLoose<Actor.CreateData>("Actor", data, operation);
    return copies
      ? super.createDocuments(copies, { ...operation, keepId: true })
      : super.createDocuments(data, operation);
  }

  override async importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(await importCutLoose(json, this.uuid));
  }

  static override createDialog(
    ...[data, creation, options, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, creation, withOfferedTypes(Actor.TYPES, options), ...rest);
  }

  static override getDefaultArtwork(source?: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = artworkFor(source?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(source);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const unset = Object.entries(usualToken(this.type))
      .map(([path, value]) => [`prototypeToken.${path}`, value] as const)
      .filter(([path]) => !foundry.utils.hasProperty(args[0], path));
    this.updateSource(Object.fromEntries(unset));
  }

  /** Cards call an NPC by its token's name, so that follows the actor's unless it has been set apart. So does its picture, from the default. */
  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const isLeftBehind =
      !this.token &&
      this.prototypeToken.name === this.name &&
      !foundry.utils.hasProperty(changes, "prototypeToken.name");
    if (changes.name && isLeftBehind) foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
    const hasDefaultPicture = !this.token && this.prototypeToken.texture.src === artworkFor(this.type);
    if (changes.img && hasDefaultPicture && !foundry.utils.hasProperty(changes, "prototypeToken.texture.src")) {
      foundry.utils.setProperty(changes, "prototypeToken.texture.src", changes.img);
    }
    return super._preUpdate(...args);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!isOurBar(this, attribute)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await editBar(this, attribute, value, isDelta);
    return this;
  }

  /** Foundry would take an effect that has expired, or is switched off, for the status being on. */
  override async toggleStatusEffect(
    id: string,
    { active = !this.statuses.has(id), overlay = id === DEAD }: Actor.ToggleStatusEffectOptions = {},
  ): ReturnType<Actor["toggleStatusEffect"]> {
    if (active && !this.statuses.has(id)) await super.toggleStatusEffect(id, { active: false });
    return super.toggleStatusEffect(id, { active, overlay });
  }
}

export class SorceriesToken extends TokenDocument {
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof TokenDocument.createDocuments<Temporary>>
  ): ReturnType<typeof TokenDocument.createDocuments<Temporary>> {
    const copies = await withTwinsCutLoose<TokenDocument.CreateData>(data, operation);
    return copies
      ? super.createDocuments(copies, { ...operation, keepId: true })
      : super.createDocuments(data, operation);
  }

  /** Foundry locks a bar whose value is worked out and not stored, but its game knows what a change to it means. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar && isOurBar(this.actor, bar.attribute) ? { ...bar, editable: true } : bar;
  }
}

export class SorceriesItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Item.createDocuments<Temporary>>
  ): ReturnType<typeof Item.createDocuments<Temporary>> {
    const copies = await withCopiesCutLoose<Item.CreateData>("Item", data, operation);
    return copies
      ? super.createDocuments(copies, { ...operation, keepId: true })
      : super.createDocuments(data, operation);
  }

  override async importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(await importCutLoose(json, this.uuid));
  }

  static override createDialog(
    ...[data, creation, options, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, creation, withOfferedTypes(Item.TYPES, options), ...rest);
  }

  static override getDefaultArtwork(source?: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const img = artworkFor(source?.type);
    return img ? { img } : super.getDefaultArtwork(source);
  }
}

export class SorceriesCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async startCombat(): Promise<this> {
    return (await askWhoseTurns(this)) ? super.startCombat() : this;
  }

  /** Where a game has an `initiative` action, the tracker's buttons run it, with its secrets and its Undo. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const others: string[] = [];
    for (const id of [ids].flat()) {
      const actor = this.combatants.get(id)?.actor;
      const action = actor && gameOf(actor.type)?.actions.find((each) => each.id.endsWith(".initiative"));
      if (action) await act(action.id, actor, "combat" in action.choices ? { combat: this } : {});
      else others.push(id);
    }
    return others.length > 0 ? super.rollInitiative(others, options) : this;
  }
}

export class SorceriesCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    return !(await takesOverPlace(this)) && super._preCreate(...args);
  }

  override getInitiativeRoll(formula?: string): Roll.Implementation {
    const { actor } = this;
    return super.getInitiativeRoll(formula ?? (actor ? gameOf(actor.type)?.initiative?.(actor) : undefined));
  }
}
