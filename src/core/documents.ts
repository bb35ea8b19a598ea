// Foundry's documents, made to ask each game for what differs between games.
import { gameOf } from "./game";

function artworkFor(type: string | null | undefined): string | undefined {
  return type ? gameOf(type)?.artwork[type] : undefined;
}

export class SorceriesActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(source?: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = artworkFor(source?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(source);
  }
}

export class SorceriesItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(source?: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const img = artworkFor(source?.type);
    return img ? { img } : super.getDefaultArtwork(source);
  }
}

export class SorceriesCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override getInitiativeRoll(formula?: string): Roll.Implementation {
    const { actor } = this;
    return super.getInitiativeRoll(formula ?? (actor ? gameOf(actor.type)?.initiative(actor) : undefined));
  }
}
