// Lengths of time, in seconds and in words.
import { locale } from "../../engine";
import { localize } from "./strings";

/** Text, "Spell List and Casting Magic": a minute is twelve rounds. */
export const ROUND = 5;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;

export const UNITS = ["rounds", "minutes", "hours", "days"] as const;
export const SECONDS_IN = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY };

export const HOURGLASS_ICON = "systems/sorceries/icons/openquest/hourglass.svg";

const LARGEST_FIRST = Object.entries({ weeks: 7 * DAY, days: DAY, hours: HOUR, minutes: MINUTE });

function formatAmount(unit: string, amount: number): string {
  const count = Math.round(amount * 10) / 10;
  return localize(`time.${unit}`, { count, amount: count.toLocaleString(locale()) });
}

function formatRounds(seconds: number): string {
  return formatAmount("rounds", Math.max(0, Math.ceil(seconds / ROUND)));
}

/** A length of time in its largest unit. Under a minute, that is rounds. */
export function formatDuration(seconds: number): string {
  const [unit, size = 1] = LARGEST_FIRST.find(([, length]) => seconds >= length) ?? [];
  return unit ? formatAmount(unit, seconds / size) : formatRounds(seconds);
}

/** A casting's time: in rounds, unless no fight would last that long. */
export function formatCastingTime(seconds: number): string {
  return seconds < 10 * MINUTE ? formatRounds(seconds) : formatDuration(seconds);
}
