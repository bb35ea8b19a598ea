import { flag, itemFields, SorceriesModel, whole } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  /** Otherwise it is an artifact. */
  manse: flag(false),
  rating: whole(1, 1),
  worn: flag(true),
  broken: flag(false),
  /** It is part of its bearer. */
  innate: flag(false),
});

/** What crafting makes. */
export class WonderModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get isInert(): boolean {
    return this.broken;
  }

  get suppressesEffects(): boolean {
    return !this.worn || this.broken;
  }
}
