// Bundles the explorer into dist/web: index.html, and assets whose names change with their content.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { licenceNotices } from './licences.js';
import { drawWorldMap } from './world-map.js';

const ASSETS = 'dist/web/assets';

const worldMap: Plugin = {
  name: 'world-map',
  setup(bundler) {
    bundler.onResolve({ filter: /^world-map$/ }, ({ path }) => ({ path, namespace: 'drawn' }));
    bundler.onLoad({ filter: /./, namespace: 'drawn' }, () => ({
      contents: JSON.stringify(drawWorldMap()),
      loader: 'json',
    }));
  },
};

await rm(ASSETS, { recursive: true, force: true });
await mkdir(ASSETS, { recursive: true });

const { metafile } = await build({
  entryPoints: { main: 'web/main.tsx', style: 'web/styles/main.css', icon: 'web/icon.svg' },
  outdir: ASSETS,
  entryNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: ['chrome123', 'firefox120', 'safari17.5'],
  loader: { '.woff2': 'file', '.svg': 'copy' },
  banner: { js: '/*! Licences of what is bundled here: ../licences.txt */' },
  plugins: [worldMap],
  metafile: true,
  logLevel: 'warning',
});

const hashedNames = new Map(
  Object.keys(metafile.outputs).map((path) => [basename(path).split('-')[0] + extname(path), basename(path)]),
);
const page = await readFile('web/index.html', 'utf8');
await writeFile(
  'dist/web/index.html',
  page.replace(/(?<=")\w+\.(js|css|svg)(?=")/g, (name) => `assets/${hashedNames.get(name)}`),
);
await writeFile('dist/web/licences.txt', await licenceNotices(Object.keys(metafile.inputs)));
