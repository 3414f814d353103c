import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import map from 'world-map';
import { sessionsOf, type Item } from '../api/shapes.js';
import { addFilter } from '../state/navigation.js';
import { filterOn } from '../state/selection.js';
import { compactCount, count, counted } from '../text/format.js';
import { shadeOf, SHADES } from './shades.js';

const DOT_RADIUS = 8;

function readout(name: string, item: Item | undefined): string {
  if (!item) return `${name}: no sessions`;
  return `${name}: ${counted(Number(item.numberAttacks), 'attack')}, ${counted(Number(item.numberScans), 'scan')}`;
}

export function WorldMap({ items }: { items: Item[] }): VNode {
  const [pointedAt, setPointedAt] = useState<string>();
  const byName = new Map(items.map((item) => [item.src_country, item]));
  const unknown = byName.get('Unknown');
  const located = items.filter((item) => item !== unknown);
  const largest = located[0] ? sessionsOf(located[0]) : 0;

  function attributesOf(name: string): object {
    const item = byName.get(name);
    return {
      class: `shade-${item ? shadeOf(sessionsOf(item), largest) : 0}`,
      'data-country': name,
      onPointerEnter: () => setPointedAt(name),
      onPointerLeave: () => setPointedAt(undefined),
      onClick: item && (() => addFilter(filterOn('src_country', name))),
    };
  }

  return (
    <figure class="world-map">
      <svg viewBox={`0 0 ${map.width} ${map.height}`} role="img" aria-label="Sessions by country, as listed next">
        {map.countries.map(({ name, outline }) => outline && <path d={outline} {...attributesOf(name)} />)}
        {map.countries.map(
          ({ name, dot }) =>
            dot && byName.has(name) && <circle cx={dot[0]} cy={dot[1]} r={DOT_RADIUS} {...attributesOf(name)} />,
        )}
      </svg>
      {largest === 0 && unknown && (
        <p class="map-hint">
          <strong>No locations are known for these sessions</strong>
          The operator can add them with <code>unwanted-traffic geo update</code>
        </p>
      )}
      {largest > 0 && (
        <figcaption>
          <span>
            {pointedAt
              ? readout(pointedAt, byName.get(pointedAt))
              : unknown && `${count(sessionsOf(unknown))} without a location`}
          </span>
          <span class="scale">
            1
            {SHADES.map((shade) => (
              <i class={`shade-${shade}`} />
            ))}
            {compactCount(largest)}
          </span>
        </figcaption>
      )}
    </figure>
  );
}
