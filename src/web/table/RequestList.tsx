import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { curlCommand, printAnswer, shellQuote } from '../api/curl';
import type { Exchange } from '../api/request';
import { CopyButton } from '../common/CopyButton';
import type { Role } from '../route';

interface RequestListProps {
  exchanges: Exchange[];
  role: Role;
  token?: string;
}

export function RequestList({ exchanges, role, token }: RequestListProps): VNode {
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
        <span class={answer.ok ? 'badge' : 'badge lost'}>{answer.status || 'No answer'}</span>
        <CopyButton text={command} subject={`the ${operation} command`} />
      </header>
      <pre>{command}</pre>
      {answer.status !== 0 && (
        <details onToggle={({ currentTarget }) => setShowsAnswer(currentTarget.open)}>
          <summary>ApiResult</summary>
          {showsAnswer && <pre>{printAnswer(answer.body, secretFields)}</pre>}
        </details>
      )}
    </article>
  );
}
