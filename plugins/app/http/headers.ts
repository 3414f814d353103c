/** On every answer. Strict-Transport-Security is left to the proxy that has the certificate. */
export const SECURITY_HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'cache-control': 'private, no-cache',
} as const;

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** Added for pages, which may load their own files and nothing else. They work over plain HTTP too. */
export const PAGE_HEADERS = {
  'content-security-policy': PAGE_POLICY.join('; '),
  'referrer-policy': 'no-referrer',
  'x-frame-options': 'DENY',
} as const;
