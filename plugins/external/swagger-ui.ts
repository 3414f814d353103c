// Swagger UI's settings. Its plugin, which gives it search, a short form and the explorer's key, is in web/swagger.
import { readFileSync } from 'node:fs';
import type { FastifySwaggerUiOptions } from '@fastify/swagger-ui';

declare const unwantedTrafficPlugin: (system: unknown) => object;

const built = (filename: string): { filename: string; content: string } => ({
  filename,
  get content() {
    return readFileSync(new URL(`../../web/swagger/${filename}`, import.meta.url), 'utf8');
  },
});

export const SWAGGER_UI: FastifySwaggerUiOptions = {
  routePrefix: '/docs',
  logo: null as never,
  theme: { title: 'Unwanted traffic API', js: [built('plugin.js')], css: [built('style.css')] },
  uiConfig: {
    // This function is sent to the browser as text, and runs there.
    plugins: [(system: unknown) => unwantedTrafficPlugin(system)],
    layout: 'Page',
    filter: true,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: 0,
  },
};
