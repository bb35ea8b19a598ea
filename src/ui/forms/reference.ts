import {
  actionKeys,
  localize,
  referenceEntries,
  type ReferenceEntry,
  rulesWithId,
  SHARED_ACTIONS,
  topicKey,
  TOPICS,
} from "../../engine";
import { templatePath } from "../../foundry";
import { SorceriesWindow } from "./window";

interface ReferenceView {
  asked: ReferenceEntry | undefined;
  groups: { title: string; entries: ReferenceEntry[] }[];
}

/** One rule in short, above all the others of its game. */
export class ReferenceWindow extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["panel", "reference"],
    position: { width: 440 },
    window: { title: "SORCERIES.reference.title" },
  };
  static override PARTS = { reference: { template: templatePath("core/reference") } };

  static #latest: ReferenceWindow | undefined;

  /** `key` is where the rule's strings are. It opens to the left of the window that asked, if there is room. */
  static async open(key: string, gameId: string | undefined, asker: HTMLElement): Promise<void> {
    const earlier = ReferenceWindow.#latest;
    const left = Math.max(0, asker.getBoundingClientRect().left - ReferenceWindow.DEFAULT_OPTIONS.position.width - 8);
    const opened = (ReferenceWindow.#latest = new ReferenceWindow(key, gameId, left));
    await opened.render({ force: true });
    await earlier?.close({ animate: false });
  }

  readonly #key: string;
  readonly #gameId: string | undefined;

  private constructor(key: string, gameId: string | undefined, left: number) {
    super({ classes: gameId ? [gameId] : [], position: { left } });
    this.#key = key;
    this.#gameId = gameId;
  }

  protected override async view(): Promise<ReferenceView> {
    const rules = rulesWithId(this.#gameId ?? "");
    const others = (keys: string[]): ReferenceEntry[] => referenceEntries(keys.filter((key) => key !== this.#key));
    return {
      asked: referenceEntries([this.#key])[0],
      groups: [
        ...(rules ? [{ title: localize(`${rules.id}.name`), entries: others(actionKeys(rules.actions)) }] : []),
        {
          title: localize("reference.shared"),
          entries: others([...actionKeys(SHARED_ACTIONS), ...TOPICS.map(topicKey)]),
        },
      ],
    };
  }
}
