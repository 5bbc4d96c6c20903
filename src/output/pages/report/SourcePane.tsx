import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SourceFile } from '../../../course/markedClass';
import { useShortcut } from '../../../web/common/useShortcut';
import { Code } from '../common/Code';

/** Without a file, the changes. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** What the marking page adds. */
export interface SourceTools {
  /** Since the last attempt. They get a tab before the files. */
  changes?: VNode;
  below?: (file: string, line: number) => ComponentChildren;
  onComment?: (place: Required<Place>) => void;
}

interface SourcePaneProps extends SourceTools {
  sources: readonly SourceFile[];
  place?: Place;
  onMove: (place: Place) => void;
}

const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1, PageUp: -20, PageDown: 20 };

export function SourcePane({ sources, place, onMove, changes, below, onComment }: SourcePaneProps): VNode {
  const named = sources.find(({ path }) => path === place?.file);
  const file = named ?? (changes ? undefined : sources[0]);
  const line = named && place?.line;

  const body = useRef<HTMLDivElement>(null);
  useShortcut('s', () => body.current?.focus());
  useLayoutEffect(() => body.current?.scrollTo({ top: 0 }), [file?.path]);
  useLayoutEffect(() => void (body.current && bringIntoView(body.current)), [file?.path, line]);

  const moveByKey = (event: KeyboardEvent): void => {
    if (!file || event.target !== body.current) return;
    const step = STEPS[event.key];
    const lines = body.current?.querySelectorAll('.line').length ?? 1;
    if (step) onMove({ file: file.path, line: Math.max(1, Math.min(lines, (line ?? 0) + step)) });
    else if (event.key === 'Enter' && line) onComment?.({ file: file.path, line });
    else return;
    event.preventDefault();
  };
  const pickLine = ({ target }: MouseEvent): void => {
    const picked = (target as Element).closest<HTMLElement>('.line, .below-line')?.dataset.line;
    // Selecting text ends in a click too.
    if (!file || !picked || getSelection()?.isCollapsed === false) return;
    onMove({ file: file.path, line: Number(picked) });
    onComment?.({ file: file.path, line: Number(picked) });
  };

  return (
    <div class={`pane source ${onComment ? 'commentable' : ''}`}>
      <div class="tabs" role="group" aria-label="Files">
        {changes && (
          <button aria-pressed={!file} onClick={() => onMove({})}>
            Changes
          </button>
        )}
        {sources.map(({ path }) => (
          <button
            class="clipped"
            aria-pressed={path === file?.path}
            title={path}
            onClick={() => onMove({ file: path })}
          >
            {shortPath(path, sources)}
          </button>
        ))}
      </div>
      <div
        ref={body}
        class="scrolls"
        tabIndex={0}
        role="group"
        aria-label="Source"
        onKeyDown={moveByKey}
        onClick={pickLine}
      >
        {file ? <Code key={file.path} file={file} marked={line} below={(at) => below?.(file.path, at)} /> : changes}
      </div>
      {onComment && file && (
        <p class="hint tip">
          Click a line to comment on it.{' '}
          <span class="keys">
            By keyboard: <kbd>S</kbd>, the arrows, <kbd>Enter</kbd>.
          </span>
        </p>
      )}
    </div>
  );
}

function shortPath(path: string, sources: readonly SourceFile[]): string {
  const nameIn = (each: string): string => each.replace(/^.*\//s, '');
  return sources.some((other) => other.path !== path && nameIn(other.path) === nameIn(path)) ? path : nameIn(path);
}

/** Scrolls this pane alone. On a phone, `scrollIntoView` would also pull the evidence out of sight. */
function bringIntoView(pane: HTMLElement): void {
  const line = pane.querySelector('.line.marked')?.getBoundingClientRect();
  const { top, bottom, height } = pane.getBoundingClientRect();
  if (line && (line.top < top || line.bottom > bottom - height / 5))
    pane.scrollBy({ top: line.top - top - height / 3 });
}
