// Settings for Swagger UI. Functions here are sent to the browser as text, so they can use nothing from outside.
import type { FastifySwaggerUiOptions } from '@fastify/swagger-ui';

interface ShownResponse {
  url: string;
  text?: unknown;
  data?: unknown;
  body?: { data?: unknown };
  obj?: unknown;
}

/** Swagger UI colours every token of an answer, which freezes the page on a long list. */
function shortenLongAnswer(response: ShownResponse): ShownResponse {
  const maxLength = 50_000;
  const { text, body } = response;
  if (typeof text !== 'string' || text.length <= maxLength || body?.data === undefined) return response;

  const advice = 'The curl line above gets the whole answer.';
  const items = Array.isArray(body.data) ? body.data : [body.data];
  let length = 0;
  const fitting = items.findIndex((item) => (length += JSON.stringify(item).length) > maxLength);
  if (fitting === -1) return response;
  const shown =
    fitting === 0
      ? { note: `This page shows only the beginning. ${advice}`, beginning: text.slice(0, maxLength) }
      : {
          note: `This page shows ${fitting} of ${items.length} items. ${advice}`,
          ...body,
          data: items.slice(0, fitting),
        };
  const shortened = JSON.stringify(shown);
  return Object.assign(response, { text: shortened, data: shortened, body: shown, obj: shown });
}

export const SWAGGER_UI: FastifySwaggerUiOptions = {
  routePrefix: '/docs',
  logo: null as never,
  theme: { title: 'Unwanted traffic API' },
  uiConfig: {
    layout: 'BaseLayout',
    tryItOutEnabled: true,
    displayRequestDuration: true,
    defaultModelsExpandDepth: 0,
    responseInterceptor: shortenLongAnswer as never,
  },
};
