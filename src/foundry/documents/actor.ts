import { DEAD, editBar, harmReading, isOurBar, rulesOfType } from "../../engine";
import { client } from "../client/client";
import { artworkFor } from "../games/games";
import { usualToken } from "../games/token-defaults";
import { engineDoc } from "../world/documents";
import { conditionIcons, whilePreparing } from "./condition-icons";
import { importCutLoose, withCopiesCutLoose } from "./copies";
import { withOfferedTypes } from "./create-dialog";

/** Where an update's options tell every client how each actor's harm stood before it, by id. */
export const HARM_BEFORE = "sorceries.harm";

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
    const [changes, options] = args;
    const harm = changes.system && harmReading(engineDoc("Actor", this));
    if (harm) foundry.utils.setProperty(options, `${HARM_BEFORE}.${this.id}`, harm);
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

  /** Inline rolls and chat commands read this, so a player's leaves out what only GMs may know. */
  override getRollData(): ReturnType<Actor["getRollData"]> {
    const data = super.getRollData();
    const secret = rulesOfType(this.type)?.secretScores?.(engineDoc("Actor", this)) ?? [];
    if (secret.length === 0 || game.user.isGM) return data;
    return Object.fromEntries(Object.entries(data).filter(([key]) => !secret.includes(key)));
  }

  override prepareData(): void {
    whilePreparing(() => super.prepareData());
  }

  /** v13 draws these on the token and in the tracker. */
  override get temporaryEffects(): ActiveEffect.Implementation[] {
    return game.release.generation < 14 ? [...super.temporaryEffects, ...conditionIcons(this)] : super.temporaryEffects;
  }

  /** v14 draws these in their place. */
  override get appliedEffects(): ActiveEffect.Implementation[] {
    return game.release.generation < 14 ? super.appliedEffects : [...super.appliedEffects, ...conditionIcons(this)];
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!isOurBar(this, attribute)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await editBar(client, engineDoc("Actor", this), attribute, value, isDelta);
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
