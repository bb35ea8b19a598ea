/** What every setting that a GM sees has. Its `name` and `hint` are under `key` in `lang/`. */
export function worldSetting(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `SORCERIES.${key}.name`, hint: `SORCERIES.${key}.hint`, scope: "world", config: true };
}
