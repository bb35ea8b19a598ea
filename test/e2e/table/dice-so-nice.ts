import type { Seat } from "./seat.ts";

/** Stands in for the module. It notes who each roll is shown to, and with `hold` keeps dice in the air until `land`. */
export async function diceSoNice(seat: Seat, { hold = false } = {}) {
  await seat.run((holds) => {
    const names = (ids) => ids?.map((id) => game.users.get(id).name).toSorted() ?? "everyone";
    game.dice3d = {
      shown: [],
      showForRoll(roll, user, _synchronize, whisper, blind) {
        const to = names(whisper?.filter((id) => game.users.get(id).active));
        this.shown.push({ formula: roll.formula, by: user.name, to, blind });
        return new Promise((resolve) => (holds ? (this.land = resolve) : resolve(true)));
      },
    };
  }, hold);
  return {
    shown: () => seat.run(() => game.dice3d.shown),
    land: () => seat.run(() => game.dice3d.land(true)),
  };
}
