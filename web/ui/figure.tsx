import type { ComponentChildren, VNode } from 'preact';

interface FigureProps {
  label: string;
  /** Puts a square of that colour before the label, so that the figure is also the chart's legend. */
  swatch?: 'attack' | 'scan';
  detail?: string;
  children: ComponentChildren;
}

export const Figure = ({ label, swatch, detail, children }: FigureProps): VNode => (
  <div class="figure">
    <dt>
      {swatch && <i class={`swatch ${swatch}`} />}
      {label}
    </dt>
    <dd>
      <b>{children}</b> {detail && <small>{detail}</small>}
    </dd>
  </div>
);
