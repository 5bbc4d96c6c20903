import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  useEffect(() => void (document.title = `${title} · Tabletop referee`), [title]);
  return (
    <header class="masthead">
      <span class="logo">Tabletop referee</span>
      <h1 class="clipped">{title}</h1>
      {children}
    </header>
  );
}
