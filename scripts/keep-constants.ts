import { readFile, writeFile } from 'node:fs/promises';
import { type Metafile, transform } from 'esbuild';

/** esbuild starts each module's code with a comment that names it. */
const MODULE_START = /^(?=\/\/ (?:src|node_modules)\/)/m;
const VARIABLE = /^var (\w+) = /gm;

/**
 * esbuild turns every top-level `const` into a `var`, which V8 must look up and check at each use. Turning ours back
 * takes a twentieth off the reading of pages.
 */
export async function keepConstants({ outputs }: Metafile): Promise<void> {
  const ours = Object.entries(outputs).filter(([, { inputs }]) => Object.keys(inputs).some(isOurs));
  await Promise.all(ours.map(([file]) => rewrite(file)));
}

export function isOurs(source: string): boolean {
  return source.startsWith('src/');
}

async function rewrite(file: string): Promise<void> {
  const code = await readFile(file, 'utf8');
  // These were a `let`. esbuild warns of each assignment to a constant.
  const { warnings } = await transform(withConstants(code, new Set()), { logLevel: 'silent' });
  const assigned = warnings.flatMap(({ id, text }) => (id === 'assign-to-constant' && /"(\w+)"/.exec(text)?.[1]) || []);
  await writeFile(file, withConstants(code, new Set(assigned)));
}

function withConstants(code: string, assigned: Set<string>): string {
  const declare = (line: string, name: string): string => (assigned.has(name) ? line : `const ${name} = `);
  return code
    .split(MODULE_START)
    .map((module) => (isOurs(module.slice('// '.length)) ? module.replace(VARIABLE, declare) : module))
    .join('');
}
