// Builds the script and the icons into the folder that it is given. `refreshScript` runs it.
import { messageOf } from "../shared/errors.ts";
import { projectRoot } from "../shared/files.ts";
import { readManifest } from "../shared/manifest.ts";
import { bundleScript } from "./bundle.ts";
import { writeIcons } from "./icons.ts";

try {
  const [out] = process.argv.slice(2);
  if (!out) throw new Error("Give the folder to build in.");
  writeIcons(projectRoot, out, readManifest(projectRoot).id);
  await bundleScript(projectRoot, out);
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
