import { readFile, writeFile } from 'node:fs/promises';
import { type Metafile, transform } from 'esbuild';
import { isOurs } from './keep-constants.ts';

/**
 * Minifies the bundles that hold only other people's packages. Those with our code stay readable, so that a stack trace
 * names our functions and lines with no flag for Node, which source maps would need.
 */
export async function minifyPackages({ outputs }: Metafile): Promise<void> {
  const foreign = Object.entries(outputs).filter(([, { inputs }]) => {
    const sources = Object.keys(inputs);
    return sources.length > 0 && !sources.some(isOurs);
  });
  const minify = async ([file]: [string, unknown]): Promise<void> => {
    // Node prints the line that threw, so no line may be a megabyte long.
    const options = { minify: true, format: 'esm', target: 'node20', lineLimit: 500 } as const;
    await writeFile(file, (await transform(await readFile(file, 'utf8'), options)).code);
  };
  await Promise.all(foreign.map(minify));
}
