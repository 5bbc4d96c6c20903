import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from './Icon';

interface PageProps {
  title?: string;
  /** Shown at the end of the top bar. */
  tools?: ComponentChildren;
  class: string;
  children: ComponentChildren;
}

export function Page({ title, tools, class: layout, children }: PageProps): VNode {
  useEffect(() => {
    document.title = title ? `${title} · Tabletop referee` : 'Tabletop referee';
  }, [title]);
  return (
    <div class={`page ${layout}`}>
      <header class="top-bar">
        <a class="brand" href="#" aria-label="Tabletop referee: start a game">
          <img src="icon.svg" alt="" />
          <span>Tabletop referee</span>
        </a>
        {title && <h1 class="clipped">{title}</h1>}
        <div class="tools">{tools}</div>
      </header>
      {children}
    </div>
  );
}

export function Alert({ children, onDismiss }: { children: ComponentChildren; onDismiss?: () => void }): VNode {
  return (
    <p class="alert" role="alert">
      <Icon name="warning" />
      <span>{children}</span>
      {onDismiss && (
        <button type="button" class="button small" onClick={onDismiss}>
          OK
        </button>
      )}
    </p>
  );
}

/** A page with nothing to show yet, or, given a `problem`, nothing to show at all. */
export function WaitingPage({ title, problem }: { title: string; problem?: string }): VNode {
  return (
    <Page title={title} class="waiting-page">
      <main>
        {problem ? <Alert>{problem}</Alert> : <p role="status">Loading…</p>}
        {problem && (
          <a class="button" href="#">
            Back to the games
          </a>
        )}
      </main>
    </Page>
  );
}
