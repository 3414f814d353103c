// tsc leaves the output of a renamed or deleted source in dist/, where tap would run it and npm would pack it.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';

const SOURCE_EXTENSIONS: Record<string, string> = { '.js': '.ts', '.cjs': '.cts', '.json': '.json' };
const NOT_FROM_TSC = [join('web', 'assets'), join('web', 'swagger'), join('test', 'templates')];

function removeStale(folder: string): void {
  for (const entry of readdirSync(join('dist', folder), { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const extension = extname(path);
    if (entry.isDirectory()) {
      if (!NOT_FROM_TSC.includes(path)) removeStale(path);
    } else if (extension in SOURCE_EXTENSIONS) {
      const source = path.slice(0, -extension.length) + SOURCE_EXTENSIONS[extension];
      if (!existsSync(source)) rmSync(join('dist', path));
    }
  }
}

removeStale('');
