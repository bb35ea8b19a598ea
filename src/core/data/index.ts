import { CardModel } from "./card";

export const models = { ChatMessage: { card: CardModel } };
