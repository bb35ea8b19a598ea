// Foundry's documents, made to ask each game for what differs between games.
import { act } from "./actions/act";
import { askWhoseTurns } from "./fights";
import { gameOf } from "./game";
import { isOffered } from "./welcome/chosen";

function artworkFor(type: string | null | undefined): string | undefined {
  return type ? gameOf(type)?.artwork[type] : undefined;
}

function withOfferedTypes<Options>(types: readonly string[], options: Options): object & Options {
  return { types: types.filter((type) => type !== "base" && isOffered(type)), ...options };
}

export class SorceriesActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(
    ...[data, creation, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, creation, withOfferedTypes(Actor.TYPES, options));
  }

  static override getDefaultArtwork(source?: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = artworkFor(source?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(source);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const owner = gameOf(this.type);
    if (!owner) return;
    const [bar1 = null, bar2 = null] = owner.bars[this.type] ?? [];
    const usual = {
      bar1: { attribute: bar1 },
      bar2: { attribute: bar2 },
      ...(owner.linked.includes(this.type) && { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }),
    };
    const isUnset = ([key]: [string, unknown]): boolean => !foundry.utils.hasProperty(args[0], `prototypeToken.${key}`);
    this.updateSource({ prototypeToken: Object.fromEntries(Object.entries(usual).filter(isUnset)) });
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
}

export class SorceriesItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(
    ...[data, creation, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, creation, withOfferedTypes(Item.TYPES, options));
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
  override getInitiativeRoll(formula?: string): Roll.Implementation {
    const { actor } = this;
    return super.getInitiativeRoll(formula ?? (actor ? gameOf(actor.type)?.initiative?.(actor) : undefined));
  }
}
