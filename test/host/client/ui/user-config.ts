import type { Data } from "../../common/objects";
import { DocumentSheetV2 } from "../applications/document-sheet";
import { h, labelled, select } from "../core/dom";
import { game } from "../core/state";
import type { User } from "../documents/user";
import { replaceParts } from "./panel";

/** Of all that Foundry's User Configuration sets, this has only the character. */
export class UserConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["user-config"],
    position: { width: 480 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return `User Configuration: ${this.document.name}`;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const user = this.document as User;
    const actors = game.actors.filter((actor) => actor.testUserPermission(user, "OBSERVER"));
    const options: [string, string][] = [["", ""], ...actors.map(({ id, name }): [string, string] => [id, name])];
    return Promise.resolve([
      labelled("Player Character", select({ name: "character" }, options, user.character?.id)),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Player Configuration")),
    ]);
  }

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    replaceParts(content, parts);
  }

  override _processFormData(_event: Event | null, _form: HTMLFormElement, { object }: { object: Data }): Data {
    return { character: object.character || null };
  }
}

/** Foundry asks at every login, whatever the player owns (foundryvtt/foundryvtt issues 8082 and 13051). */
export function askForCharacter(): void {
  if (!game.user.isGM && !game.user.character) void game.user.sheet?.render({ force: true });
}
