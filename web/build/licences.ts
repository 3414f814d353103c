import { readdir, readFile } from 'node:fs/promises';

const HEADING = 'The explorer bundles the following packages. Its map is drawn from Natural Earth (public domain).';
const RULE = `\n\n${'='.repeat(80)}\n`;

async function notice(name: string): Promise<string> {
  const folder = `node_modules/${name}`;
  const file = (await readdir(folder)).find((one) => one.startsWith('LICENSE'));
  if (file) return `${name}\n\n${(await readFile(`${folder}/${file}`, 'utf8')).trim()}`;
  const { license, repository } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  return `${name}\n\nIt is under the ${license} licence. Its package has no licence file; the text and the authors are at ${repository}.`;
}

/** The licence of every package that one of the bundled files belongs to. */
export async function licenceNotices(bundledFiles: string[]): Promise<string> {
  const names = bundledFiles.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const notices = await Promise.all([...new Set([...names, 'world-atlas'])].sort().map(notice));
  return `${[HEADING, ...notices].join(RULE)}\n`;
}
