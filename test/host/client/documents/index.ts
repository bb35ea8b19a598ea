export { ActiveEffect } from "./active-effect";
export { Actor } from "./actor";
export { ChatMessage } from "./chat-message";
export { Combat, Combatant } from "./combat";
export { Item } from "./item";
export { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./library";
export { RollTable, TableResult } from "./roll-table";
export { Scene, TokenDocument } from "./token";
export { User } from "./user";
