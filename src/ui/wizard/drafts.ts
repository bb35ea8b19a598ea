// Where a wizard's draft is kept: on the User, so that it follows them to any browser, and in this browser
// until the server has it, since a reload drops a write that is still on its way.
import * as v from "valibot";
import type { Data } from "../../engine";

/** Every client hears of a change to a User, so typing is sent only when it pauses. */
const PAUSE_MS = 400;
const Saved = v.fallback(v.pipe(v.string(), v.parseJson(), v.looseObject({ savedAt: v.optional(v.number(), 0) })), {
  savedAt: 0,
});

/** One queue for all, since a wizard may be opened again while its last draft is still waiting. */
let sending: Promise<void> = Promise.resolve();

export class StoredDraft {
  readonly #key: string;
  readonly #browserKey: string;
  #unsent: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(key: string) {
    this.#key = key;
    this.#browserKey = `sorceries.drafts.${game.user.id}.${key}`;
  }

  /** Gives the later of the two, since the user may have gone on in another browser, and catches the server up. */
  restore(): Data {
    const here = v.parse(Saved, localStorage.getItem(this.#browserKey));
    const onUser = v.parse(Saved, game.user.getFlag("sorceries", "drafts")?.[this.#key]);
    const isAhead = here.savedAt > onUser.savedAt;
    const { savedAt: _savedAt, ...values } = isAhead ? here : onUser;
    if (isAhead) this.keep(values);
    return values;
  }

  keep(values: Data): void {
    this.#unsent = JSON.stringify({ ...values, savedAt: Date.now() });
    localStorage.setItem(this.#browserKey, this.#unsent);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), PAUSE_MS);
  }

  /** Sends the latest draft once the one before it has landed. */
  send(): void {
    clearTimeout(this.#timer);
    sending = sending.then(() => this.#write()).catch(console.error);
  }

  async #write(): Promise<void> {
    const draft = this.#unsent;
    if (draft === undefined) return;
    this.#unsent = undefined;
    await game.user.setFlag("sorceries", "drafts", { [this.#key]: draft });
    if (localStorage.getItem(this.#browserKey) === draft) localStorage.removeItem(this.#browserKey);
  }
}
