import { type ActorOf, rosterOf } from "../../engine";

export type Witch = ActorOf<"wickWitch">;

export const WAX = "system.wax.value";
export const WARDED = "warded";

export const { asCharacter: asWitch } = rosterOf<Witch>("wick");
