// The worlds that released versions saved. See "Saved worlds" in docs/testing.md.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const WORLDS = join(import.meta.dirname, "..", "worlds");

export const SAVED_WORLDS = readdirSync(WORLDS).filter((file) => !file.endsWith(".cards.json"));

export function savedWorld(file = "format-1-street.json"): any {
  return JSON.parse(readFileSync(join(WORLDS, file), "utf8"));
}

export function named(list: any[], name: string): any {
  return list.find((each) => each.name === name);
}

/** A card's text without spaces, or the weapon that Sorcerer's cards once named for a blow that had none. */
export function comparable(text: string): string {
  // A GM can now adjust a Street save that waits, whose odds come just before that button.
  const bare = text.replaceAll(/\s|(?<=Takes damage): Fists|(?<=(?:%|to succeed|to win)\s*)Adjust/g, "");
  // An answer now says what its odds are of.
  const plain = bare.replaceAll(/(?<=%)(?:tofenditoff|towin|tosucceed)/g, "");
  // Ancient counts gear as well as reagents now.
  return plain.replaceAll(/(?<=−\d)Reagent/g, "instock");
}

/** An OpenQuest defence that waits for a GM has gained two buttons, which its card must now show. */
function withNewButtons(text: string): string {
  return text.replaceAll(/(?<=Dodge\d+%Parry\d+%)(?=Skip)/g, "Withamodifier…Adjust");
}

/** Awakening's "Who's first" now names the winner. */
function withFirstNamed(text: string): string {
  return text.replaceAll(/(?<=(\w+) wins outright )Their side acts first/g, "$1 and their side act first");
}

/** Sorcerer now calls its penalties wounds, and the title of Street's seizure doesn't say that it worked. */
function withNewWords(text: string): string {
  const wounds = text.replaceAll(/(?<=Next-action |Lasting )penalty/g, "wounds");
  return wounds.replaceAll(/Seizes(?= \d+ Mana)/g, "Reaches for");
}

/** What each user read on each card of a saved world, by name and then by id, in the release that saved it. */
export function savedCards(file: string): Record<string, Record<string, string>> {
  const byId = (cards) =>
    Object.entries<any>(cards).map(([id, { text }]) => [
      id,
      withNewButtons(comparable(withNewWords(withFirstNamed(text)))),
    ]);
  const users = Object.entries(savedWorld(file.replace(".json", ".cards.json")));
  return Object.fromEntries(users.map(([user, cards]) => [user, Object.fromEntries(byId(cards))]));
}

/** The actions whose saved cards rightly read otherwise today, each with why. */
const READS_OTHERWISE: Record<string, string> = {
  "ancient.challenge": "A button to resist says what its percentage is of.",
  "ancient.release": "A warding circle is crossed by one free roll.",
  "awakening.chapterEnd": "Look back names the questions that were ticked.",
  "awakening.defend": "A Defender meets spells too.",
  "openquest.release": "Its reach says that it is a number of targets.",
  "sorcerer.banish": "Victories that have been dropped since are no longer offered.",
  "sorcerer.contact": "Victories that have been dropped since are no longer offered.",
  "sorcerer.contain": "Victories that have been dropped since are no longer offered.",
  "sorcerer.instruct": "Victories that have been dropped since are no longer offered.",
  "sorcerer.lock": "Its settled rows are folded, and so come last.",
  "sorcerer.punish": "Victories that have been dropped since are no longer offered.",
  "sorcerer.sense": "Victories that have been dropped since are no longer offered.",
  "sorcerer.summon": "Victories that have been dropped since are no longer offered.",
};

/** A request that has since lapsed says so, and so reads otherwise too. */
export function shouldReadAsSaved(action: string, text: string): boolean {
  return !READS_OTHERWISE[action] && !text.includes("No longer applies");
}
