import typescript from "@rollup/plugin-typescript";
import { defineConfig, type UserConfig } from "vite";
import { findPartials } from "./tools/build/partials.ts";
import { projectRoot } from "./tools/shared/files.ts";

// Foundry stores the class names of rolls and sheets in worlds.
const keepNames = { class: true, function: false };

/** The TypeScript plugin compiles instead of Vite, so that a type error fails the build. */
function typeChecked(): UserConfig {
  const compiler = typescript({
    noEmit: false,
    noEmitOnError: true,
    outDir: "dist",
    sourceMap: true,
    inlineSources: true,
  });
  return { oxc: false, plugins: [compiler] };
}

// The system's script. `npm run build` adds the styles, templates, icons and packs.
export default defineConfig(({ mode }) => ({
  ...(mode === "skip-types" ? {} : typeChecked()),
  define: { __PARTIALS__: JSON.stringify(findPartials(projectRoot)) },
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "sorceries" },
    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
        comments: false,
        codeSplitting: false,
      },
      checks: { bundlerTimings: false },
    },
  },
}));
