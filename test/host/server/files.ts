import { readFile, realpath } from "node:fs/promises";
import { extname, isAbsolute, join, relative, sep } from "node:path";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export interface Content {
  type: string;
  body: string | Buffer;
}

export function content(extension: string, body: string | Buffer): Content {
  return { type: CONTENT_TYPES[extension] ?? "application/octet-stream", body };
}

/** A file inside `root`. Nothing if it is missing or hidden, or if the path or a link leads elsewhere. */
export async function fileWithin(root: string, path: string): Promise<Content | undefined> {
  try {
    const file = await realpath(join(root, path));
    const inside = relative(await realpath(root), file);
    if (isAbsolute(inside) || inside.split(sep).some((part) => part.startsWith("."))) return undefined;
    return content(extname(file), await readFile(file));
  } catch {
    return undefined;
  }
}
