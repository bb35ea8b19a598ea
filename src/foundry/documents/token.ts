import { isOurBar } from "../../engine";
import { withTwinsCutLoose } from "./copies";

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
