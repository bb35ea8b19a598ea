// oxlint loads a plugin with Node alone, and Node 20 can't read TypeScript.
import { tsImport } from "tsx/esm/api";

const { importDirection } = await tsImport("./import-direction.ts", import.meta.url);

export default { meta: { name: "layout" }, rules: { "import-direction": importDirection } };
