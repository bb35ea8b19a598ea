import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles, projectRoot } from "../../tools/shared/files.ts";
import { type Figure, rounded } from "./measure.ts";

export async function* script(): AsyncIterable<Figure> {
  const files = listFiles(projectRoot, "dist").filter((file) => file.endsWith(".js"));
  const source = readFileSync(join(projectRoot, files[0]!));
  const size = gzipSync(source, { level: 9 }).length / 1000;
  const imports = source.toString().match(/\bimport\(/g)?.length ?? 0;
  yield { what: "JavaScript, gzipped", measured: `${rounded(size)} kB`, budget: "200 kB", met: size <= 200 };
  yield {
    what: "Modules, dynamic imports",
    measured: `${files.length}, ${imports}`,
    budget: "1, 0",
    met: files.length === 1 && imports === 0,
  };
}
