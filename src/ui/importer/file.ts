import detectEncoding from "detect-file-encoding-and-language";
import { MAX_BYTES, TableFault } from "./cells";

/** A file's text, or why it has none. One that is too large is never read. */
export async function textOf(file: File): Promise<string | TableFault> {
  if (file.size > MAX_BYTES) return new TableFault("tooLarge");
  const { encoding } = await detectEncoding(file);
  try {
    // A table is too short to tell a language by, so what isn't Unicode is Excel's default.
    return new TextDecoder(encoding?.startsWith("UTF") ? encoding : "windows-1252").decode(await file.arrayBuffer());
  } catch {
    // Browsers have no decoder for a few encodings, such as UTF-32.
    return new TableFault("encoding");
  }
}
