import { gameOf } from "../game";
import { hasText, t } from "../text";

/** What a game calls a stored value. A value with no name is bookkeeping, which cards don't show. */
export function valueLabel(actionId: string, path: string): string | undefined {
  const key = `${gameOf(actionId)?.id}.values.${path.replace(/^system\./, "")}`;
  return hasText(key) ? t(key) : undefined;
}
