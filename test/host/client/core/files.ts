import { h } from "./dom";

export function readTextFromFile(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", reject);
    reader.readAsText(file);
  });
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  h("a", { href: URL.createObjectURL(new Blob([data], { type })), download: filename }).click();
}
