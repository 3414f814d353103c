import type { ComponentChildren, VNode } from 'preact';

export const Facts = ({ children }: { children: ComponentChildren }): VNode => <dl class="facts">{children}</dl>;

export const Fact = ({ label, children }: { label: string; children: ComponentChildren }): VNode => (
  <div>
    <dt>{label}</dt>
    <dd>{children}</dd>
  </div>
);
