// Bundles the shells into dist/. DIST_DIR builds somewhere else, and leaves the generated files and the types alone.
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'esbuild';
import { bundlingFixes } from './bundling-fixes.ts';
import { writeGeneratedFiles } from './generate.ts';
import { inlineBundleForEsbuild } from './inline-bundle.ts';
import { keepConstants } from './keep-constants.ts';
import { minifyPackages } from './minify-packages.ts';
import { noticesFor } from './notices.ts';

const outdir = process.env.DIST_DIR ?? 'dist';
const write = (name: string, text: string): void => writeFileSync(path.join(outdir, name), text);
const entryPoints = {
  cli: 'src/shells/cli/main.ts',
  action: 'src/shells/action/main.ts',
  lambda: 'src/shells/lambda/main.ts',
  index: 'src/shells/library.ts',
  'chunks/page-worker': 'src/stages/extract/page-worker.ts',
  // tinypool starts its threads from this path, beside its own code.
  'chunks/entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
};

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints,
  outdir,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The bundles name their sources, and those names must not depend on where node_modules really is.
  preserveSymlinks: true,
  metafile: true,
  // The AWS SDK tells users of Node 20 about its own future versions, which a bundle never gets by surprise.
  define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
  // Bundled CommonJS packages need a `require` for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  plugins: [inlineBundleForEsbuild, bundlingFixes],
  logLevel: 'warning',
});
await keepConstants(metafile);
if (!process.env.UNMINIFIED) await minifyPackages(metafile);
// With this, a copy of dist/ runs anywhere.
write('package.json', '{ "type": "module" }\n');
write('THIRD-PARTY-NOTICES.txt', noticesFor(metafile));
if (!process.env.DIST_DIR) {
  const library = { filePath: 'src/shells/library.ts', output: { noBanner: true, exportReferencedTypes: false } };
  write('index.d.ts', generateDtsBundle([library], { preferredConfigPath: 'tsconfig.json' }).join(''));
  writeGeneratedFiles();
}
