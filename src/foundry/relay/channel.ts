// The system socket, whose sender ids come from the server. A tab doesn't hear itself.
import * as v from "valibot";

const CHANNEL = "system.sorceries";

export function emit(message: object): void {
  game.socket.emit(CHANNEL, message);
}

/** Hears the messages that have this shape. */
export function listen<Message>(
  shape: v.GenericSchema<unknown, Message>,
  receive: (message: Message, sender: User.Implementation) => void,
): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const [sender, parsed] = [game.users.get(senderId), v.safeParse(shape, payload)];
    if (sender && parsed.success) receive(parsed.output, sender);
  });
}
