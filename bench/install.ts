// Peers and real sites are fetched on demand into one temporary folder. Nothing is installed on the system.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const CACHE = path.join(tmpdir(), 'sitemap-keeper-bench');

export interface Command {
  words: string[];
  env?: Record<string, string>;
}

/** The folder `name`, filled once. A fill that fails leaves nothing under that name. */
function cached(name: string, fill: (folder: string) => void): string {
  const folder = path.join(CACHE, name.replace(/[^\w.-]+/g, '_'));
  if (existsSync(folder)) return folder;
  console.error(`Fetching ${name}`);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  fill(draft);
  renameSync(draft, folder);
  return folder;
}

function output(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

function unpackInto(folder: string, packages: string[]): void {
  output(folder, 'apt-get', 'download', ...packages);
  for (const archive of readdirSync(folder)) output(folder, 'dpkg-deb', '--extract', archive, '.');
}

/** The root of a Debian package's files. */
export function debianPackage(name: string): string {
  return cached(name, (folder) => unpackInto(folder, [name]));
}

/** A program on PATH, or else from the Debian package of the same name, with the libraries that this machine lacks. */
export function program(name: string): Command {
  const within = (folders: string[]): string | undefined =>
    folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
  const installed = within([...(process.env.PATH ?? '').split(path.delimiter), '/usr/sbin']);
  if (installed) return { words: [installed] };
  const root = cached(name, (folder) => {
    const plan = output(folder, 'apt-get', 'install', '--simulate', '--no-install-recommends', name);
    unpackInto(folder, [...new Set([name, ...(plan.match(/(?<=^Inst )\S+/gm) ?? [])])]);
  });
  const libraries = path.join(root, 'usr/lib', `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`);
  const file = within([path.join(root, 'usr/bin'), path.join(root, 'usr/sbin')]);
  if (!file) throw new Error(`Debian's ${name} package holds no program of that name.`);
  return { words: [file], env: { LD_LIBRARY_PATH: `${libraries}:${path.dirname(libraries)}` } };
}

/** A folder whose node_modules holds these packages. */
export function npmPackages(...packages: string[]): string {
  return cached(packages.join(' '), (folder) => {
    output(folder, 'npm', 'install', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-fund', ...packages);
  });
}

const LAST_RELEASE = '3d12746';

/** The CLI of the last release, from this repository's history. */
export function releasedCli(): string {
  const folder = cached(`release-${LAST_RELEASE}`, (draft) => {
    output(path.join(import.meta.dirname, '..'), 'git', 'archive', `--output=${draft}/dist.tar`, LAST_RELEASE, 'dist');
    output(draft, 'tar', '--extract', '--file=dist.tar');
  });
  return path.join(folder, 'dist/cli.js');
}
