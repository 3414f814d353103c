import type { VNode } from 'preact';
import { renewAll } from '../api/cache.js';
import { health } from '../api/health.js';
import { moment } from '../api/moment.js';
import { forgetKey } from '../state/key.js';
import { pageOf, view } from '../state/navigation.js';
import { chooseTheme, theme } from '../state/theme.js';
import { SELECTION_PAGES } from '../state/view.js';
import { dateTime } from '../text/format.js';
import { Icon, IconButton } from '../ui/icon.js';
import { Link } from '../ui/link.js';

function AsOf(): VNode | null {
  const at = moment.use();
  if (!at) return null;
  return (
    <span class="as-of" title={`The page has all that was stored by ${dateTime(at.now)} UTC, and may have more`}>
      <span>As of {dateTime(at.now).slice(-8)}</span>
    </span>
  );
}

export function Masthead({ hasKey }: { hasKey: boolean }): VNode {
  const current = view.use();
  const other = theme.use() === 'dark' ? 'light' : 'dark';
  return (
    <header class="masthead">
      <Link class="brand" to={{ page: 'overview', filters: [] }} aria-label="Unwanted traffic">
        <Icon name="mark" />
        <span>Unwanted traffic</span>
      </Link>
      {hasKey && (
        <nav aria-label="Views">
          {SELECTION_PAGES.map((page) => (
            <Link to={pageOf(current, page)} aria-current={page === current.page ? 'page' : undefined}>
              {page.replace(/^./, (initial) => initial.toUpperCase())}
            </Link>
          ))}
          <a href="docs">API</a>
        </nav>
      )}
      {health.use()?.generated && <span class="generated">Generated data, not real attacks</span>}
      <div class="tools">
        <AsOf />
        {hasKey && <IconButton icon="refresh" label="Refresh" onClick={() => renewAll()} />}
        <IconButton
          icon={other === 'dark' ? 'moon' : 'sun'}
          label={`Use the ${other} theme`}
          onClick={() => chooseTheme(other)}
        />
        {hasKey && <IconButton icon="leave" label="Forget the key" onClick={forgetKey} />}
      </div>
    </header>
  );
}

export const Footer = (): VNode => (
  <footer>
    <span>Counts are of sessions unless they say otherwise. Times are UTC.</span>
    {health.use()?.credits.map(({ text, url }) => (
      <a href={url} rel="noreferrer">
        {text}
      </a>
    ))}
    <a href="docs">API documentation</a>
    <a href="licences.txt">Licences</a>
  </footer>
);
