import { artworkFor } from "../games/games";
import { importCutLoose, withCopiesCutLoose } from "./copies";
import { withOfferedTypes } from "./create-dialog";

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
