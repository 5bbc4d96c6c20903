import type { ComponentChildren, VNode } from 'preact';
import type { SourceFile } from '../../../course/markedClass';
import { tokenLines, type Token } from '../../../support/javaTokens';
import { usePhrases } from './phrases';

interface CodeProps {
  file: SourceFile;
  /** Lines count from 1. */
  from?: number;
  to?: number;
  marked?: number;
  /** What stands under a line, such as a marker's comment. */
  below?: (line: number) => ComponentChildren;
}

const CONTEXT_LINES = 2;
const MOST_LINES = 40;
const MOST_INDENT = 24;

/** Many results may cite one file. Only a few are kept, as a whole class's tokens would slow every collection. */
const tokenised = new Map<SourceFile, Token[][]>();
const KEPT_FILES = 8;

function linesOf(file: SourceFile): Token[][] {
  const lines = tokenised.get(file) ?? tokenLines(file.text.replaceAll('\t', '    '));
  if (tokenised.size >= KEPT_FILES) tokenised.clear();
  tokenised.set(file, lines);
  return lines;
}

export function Code({ file, from = 1, to, marked, below }: CodeProps): VNode {
  const lines = linesOf(file).slice(from - 1, to);
  const margin = lines.reduce((least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line))), MOST_INDENT);
  return (
    <pre class="code" style={{ '--margin': margin }}>
      {lines.map((tokens, index) => (
        <span
          class={from + index === marked ? 'line marked' : 'line'}
          data-line={from + index}
          style={{ '--indent': isBlank(tokens) ? margin : Math.min(indentOf(tokens), MOST_INDENT) }}
        >
          {tokens.map(({ kind, text }) => (kind === 'plain' ? text : <span class={kind}>{text}</span>))}
          {'\n'}
          {below?.(from + index)}
        </span>
      ))}
    </pre>
  );
}

function isBlank(line: readonly Token[]): boolean {
  return line.every(({ text }) => text.trim() === '');
}

function indentOf([first]: readonly Token[]): number {
  return first ? first.text.length - first.text.trimStart().length : 0;
}

export function Listing(props: CodeProps & { place: string }): VNode {
  return (
    <figure class="listing">
      <figcaption>
        <bdi>{props.file.path}</bdi>, {props.place}
      </figcaption>
      <Code {...props} />
    </figure>
  );
}

/** The line with its neighbours and, if it opens a method or another block, all of that. */
export function Excerpt({ file, line }: { file: SourceFile; line: number }): VNode {
  const place = usePhrases()('result.line', { line });
  const from = Math.max(1, line - CONTEXT_LINES);
  const below = linesOf(file).slice(line - 1, line - 1 + MOST_LINES);
  return <Listing file={file} from={from} to={line + blockLength(below)} marked={line} place={place} />;
}

function blockLength(lines: readonly Token[][]): number {
  let depth = 0;
  const end = lines.findIndex((tokens, index) => {
    const code = tokens.flatMap(({ kind, text }) => (kind === 'plain' ? text : [])).join('');
    depth += code.split('{').length - code.split('}').length;
    return depth <= 0 && index >= CONTEXT_LINES;
  });
  return end < 0 ? lines.length - 1 : end;
}
