import { type Data, formatList, localize, localizeIfAny, scoreLabel, signed } from "../../engine";
import { changesOf, durationLabel, type EffectChange, hasExpired, inTurn, restarted, saveInTurn } from "../../foundry";
import { openSheet } from "../open-sheet";

type Holder = Actor.Implementation | Item.Implementation;

/** The context for one row of the `core/effects` partial. */
export interface EffectView {
  uuid: string;
  name: string;
  img: string | null | undefined;
  active: boolean;
  expired: boolean;
  /** The time that it has left. */
  tags: string[];
  changes: string;
  /** The name of the item that gives it. */
  source: string | false | undefined;
}

/** An actor's list includes what its items give it. */
export function effectsView(holder: Holder): EffectView[] {
  return effectsOn(holder).map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    active: effect.active,
    expired: hasExpired(effect),
    tags: hasExpired(effect) ? [] : durationLabel(effect),
    changes: formatList(changesOf(effect).map((change) => changeText(holder.type, change))),
    source: effect.parent !== holder && effect.parent?.name,
  }));
}

function changeText(type: string, { key, operation, value }: EffectChange): string {
  const by = Number(value) * (operation === "subtract" ? -1 : 1);
  const values = { label: scoreLabel(type, key), value, by: Number.isNaN(by) ? value : signed(by) };
  return localizeIfAny(`effects.modes.${operation}`, values)[0] ?? localize("effects.modes.custom", values);
}

function effectsOn(holder: Holder): ActiveEffect.Implementation[] {
  return holder instanceof Actor ? [...holder.allApplicableEffects()] : [...holder.effects];
}

function toggled(effect: ActiveEffect.Implementation): Data {
  return hasExpired(effect) ? { ...restarted(), disabled: false } : { disabled: !effect.disabled };
}

/** Handles a `data-action="effect"` button, whose `data-does` says what to do. */
export async function pressEffectButton(holder: Holder, button: HTMLElement): Promise<void> {
  const uuid = button.closest<HTMLElement>("[data-key]")?.dataset.key;
  const effect = effectsOn(holder).find((each) => each.uuid === uuid);
  switch (button.dataset.does) {
    case "add": {
      const source = { name: localize("effects.new"), img: holder.img };
      await openSheet(await inTurn(holder.uuid, () => ActiveEffect.implementation.create(source, { parent: holder })));
      break;
    }
    case "edit":
      await openSheet(effect);
      break;
    case "toggle":
      if (effect) await saveInTurn(effect, () => toggled(effect));
      break;
    default:
      await effect?.deleteDialog();
  }
}
