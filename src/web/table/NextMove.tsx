import type { VNode } from 'preact';
import { curlCommand } from '../api/curl';
import { CopyButton } from '../common/CopyButton';
import { actionPath, type Operation, type TableView } from '../game/kinds';
import { mayTake } from '../game/permissions';
import type { Role } from '../route';

/** A command with no key and no version, which plays on where a repeated one would not. */
export function NextMove({ view, role, token }: { view: TableView; role: Role; token?: string }): VNode | null {
  const operation = view.legalActions.find((action): action is Operation => mayTake(role, view, action));
  if (!operation) return null;
  const card = view.game === 'turtles' && operation === 'makeMove' ? view.player?.cards[0] : undefined;
  const body = card ? { card } : operation === 'guess' ? { guess: 1 } : undefined;
  const command = curlCommand({ method: 'POST', path: actionPath(view, operation), token, body }, location.href);
  return (
    <article class="request" aria-label="Next move">
      <header>
        <strong>Play the next move</strong>
        <CopyButton text={command} subject="the command for the next move" />
      </header>
      {card && role.as === 'host' ? (
        <p class="hint">The command names a card of the hand, so it is not shown here.</p>
      ) : (
        <pre>{command}</pre>
      )}
    </article>
  );
}
