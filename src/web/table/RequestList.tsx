import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { curlCommand, printAnswer, shellQuote } from '../api/curl';
import type { Exchange } from '../api/request';
import { CopyButton } from '../common/CopyButton';
import type { TableView } from '../game/kinds';
import type { Role } from '../route';
import { NextMove } from './NextMove';

interface RequestListProps {
  exchanges: Exchange[];
  view: TableView;
  role: Role;
  token?: string;
}

export function RequestList({ exchanges, view, role, token }: RequestListProps): VNode {
  // The host is sent each player's hand in turn, and may be on a projector.
  const secretFields = role.as === 'host' ? ['tokens', 'cards'] : ['tokens'];
  return (
    <div class="requests">
      <p class="hint">
        Each action that you take here is one HTTP request. The <a href="docs/">API reference</a> has them all.
      </p>
      {token && (
        <p class="hint token-hint">
          <span>
            <code>$TOKEN</code> stands for your token.
          </span>
          <CopyButton text={`TOKEN=${shellQuote(token)}`} label="Copy TOKEN=…" subject="the line that sets it" />
        </p>
      )}
      <NextMove view={view} role={role} token={token} />
      {exchanges.length > 0 && <p class="hint">Already sent. Run again, these only repeat their answers:</p>}
      {exchanges.map((exchange) => (
        <Request key={exchange.request.key} exchange={exchange} secretFields={secretFields} />
      ))}
    </div>
  );
}

function Request({ exchange, secretFields }: { exchange: Exchange; secretFields: string[] }): VNode {
  const { operation, request, answer } = exchange;
  const [showsAnswer, setShowsAnswer] = useState(false);
  const command = curlCommand(request, location.href);
  return (
    <article class="request" aria-label={operation}>
      <header>
        <code>{operation}</code>
        <span class={answer.ok ? 'badge' : 'badge lost'}>{answer.status}</span>
        <CopyButton text={command} subject={`the ${operation} command`} />
      </header>
      <pre>{command}</pre>
      <details onToggle={({ currentTarget }) => setShowsAnswer(currentTarget.open)}>
        <summary>Answer</summary>
        {showsAnswer && <pre>{printAnswer(answer.body, secretFields)}</pre>}
      </details>
    </article>
  );
}
