// The Dice So Nice module, which is optional.
import type { Audience } from "../../engine";

interface Interception {
  willTrigger3DRoll: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface ReadyGame {
    dice3d?: {
      showForRoll(
        roll: Roll,
        user: User.Implementation,
        synchronize: boolean,
        whisper: string[] | null,
        blind: boolean,
      ): Promise<boolean>;
    };
  }
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: (messageId: string, interception: Interception) => void;
      diceSoNiceMessageProcessed: (messageId: string, interception: Interception) => void;
    }
  }
}

/** Shows a roll as this user's, to the audience alone. */
export async function showIn3d(roll: Roll, { whisper, blind }: Audience): Promise<void> {
  const viewers = blind ? whisper.filter((id) => game.users.get(id)?.isGM) : whisper;
  const hiddenFromMe = viewers.length > 0 && !viewers.includes(game.user.id);
  await game.dice3d?.showForRoll(roll, game.user, true, viewers.length > 0 ? viewers : null, hiddenFromMe);
}

/** A card's dice have been shown already, as the roller's; the module would show them again, as the GM's. */
export function showCardDiceOnce(): void {
  const intercept = (messageId: string, interception: Interception): void => {
    if (game.messages.get(messageId)?.type === "card") interception.willTrigger3DRoll = false;
  };
  // Releases of the module differ in which of the two they heed.
  Hooks.on("diceSoNiceMessagePreProcess", intercept);
  Hooks.on("diceSoNiceMessageProcessed", intercept);
}
