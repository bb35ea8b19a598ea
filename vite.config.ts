import typescript from "@rollup/plugin-typescript";
import { defineConfig } from "vite";

// The system's script. `npm run build` adds the styles, templates, icons and packs.
export default defineConfig({
  // The TypeScript plugin compiles instead of Vite, so that a type error fails the build.
  oxc: false,
  plugins: [typescript({ noEmitOnError: true, outDir: "dist", sourceMap: true, inlineSources: true })],
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "sorceries" },
    // Foundry stores the class names of rolls and sheets in worlds.
    rolldownOptions: {
      output: { keepNames: true, minify: true, codeSplitting: false },
      checks: { bundlerTimings: false },
    },
  },
});
