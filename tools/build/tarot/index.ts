import { join } from "node:path";
import { listFiles, readText, writeFile } from "../../shared/files.ts";
import { back, court, major, MAJORS, pipCard, SUITS } from "./faces.ts";

const CREDIT = `The figures on the Major Arcana and the court cards in tarot/ are adapted from Game Icons,
as the pictures in icons/ are. See game-icons.txt for the artists and the licence.
`;

/** Whether any game's code has the path of a card. */
export function usesTarot(root: string, systemId: string): boolean {
  return listFiles(root, "src").some((file) => readText(root, file).includes(`systems/${systemId}/tarot/`));
}

/** Draws the 78 faces and the back of a tarot deck, with names such as `major-17` and `cups-3`. */
export function writeTarot(out: string): void {
  const write = (name: string, svg: string): void => writeFile(join(out, "tarot", `${name}.svg`), svg);
  writeFile(join(out, "licenses", "tarot.txt"), CREDIT);
  write("back", back());
  for (const number of MAJORS.keys()) write(`major-${number}`, major(number));
  for (const [name, suit] of Object.entries(SUITS)) {
    for (let rank = 1; rank <= 14; rank++) write(`${name}-${rank}`, (rank <= 10 ? pipCard : court)(suit, rank));
  }
}
