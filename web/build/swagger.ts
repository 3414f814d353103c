// Bundles the plugin for Swagger UI into dist/web/swagger.
import { build } from 'esbuild';

await build({
  entryPoints: { plugin: 'web/swagger/main.ts', style: 'web/swagger/main.css' },
  outdir: 'dist/web/swagger',
  bundle: true,
  minify: true,
  target: ['chrome123', 'firefox120', 'safari17.5'],
  // Swagger UI draws with its own React, not with the explorer's Preact.
  tsconfigRaw: {},
  jsxFactory: 'React.createElement',
  jsxFragment: 'React.Fragment',
  inject: ['web/swagger/system.ts'],
  logLevel: 'warning',
});
