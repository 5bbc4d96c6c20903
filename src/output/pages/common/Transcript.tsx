import type { VNode } from 'preact';
import type { TranscriptLine } from '../../formats/report';
import { usePhrases } from './phrases';

export function Transcript({ lines }: { lines: readonly TranscriptLine[] }): VNode {
  const phrase = usePhrases();
  return (
    <figure class="transcript">
      <figcaption>{phrase('transcript.caption')}</figcaption>
      <div class="screen" tabIndex={0} role="group" aria-label={phrase('transcript.title')}>
        <ol>
          {withRollsJoined(lines).map(({ kind, text }) => (
            <li class={kind}>
              <small>{kind !== 'printed' && phrase(`transcript.${kind}`)}</small>
              <samp>{text}</samp>
            </li>
          ))}
        </ol>
      </div>
    </figure>
  );
}

/** A turn with several dice reads as one throw. */
function withRollsJoined(lines: readonly TranscriptLine[]): TranscriptLine[] {
  const joined: TranscriptLine[] = [];
  for (const line of lines) {
    const earlier = line.kind === 'rolled' && joined.at(-1)?.kind === 'rolled' ? joined.pop() : undefined;
    joined.push(earlier ? { ...line, text: `${earlier.text}, ${line.text}` } : line);
  }
  return joined;
}
