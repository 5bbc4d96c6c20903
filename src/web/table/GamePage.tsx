import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WaitingPage } from '../common/Page';
import { takeCreation } from '../game/createGame';
import { GameClient } from '../game/gameClient';
import { KINDS } from '../game/kinds';
import { effectiveRole } from '../game/permissions';
import type { GameLink } from '../route';
import { savedTokens } from '../savedGames';
import { Table } from './Table';

export function GamePage({ link }: { link: GameLink }): VNode {
  const [creation] = useState(() => takeCreation(link.id));
  const [client] = useState(() => new GameClient(link, tokenFor(link), creation));
  const [state, setState] = useState(client.state);

  useLayoutEffect(() => {
    // A browser opens only six connections to a server, so tabs in the background give theirs up.
    const reconnect = (): void => (document.hidden ? client.disconnect() : void client.connect());
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('visibilitychange', reconnect, options);
    addEventListener('online', reconnect, options);
    addEventListener('offline', reconnect, options);
    client.onChange = setState;
    reconnect();
    return () => {
      listening.abort();
      client.disconnect();
    };
  }, [client]);

  const { view, loaded, failure, connection } = state;
  if (!view || !loaded || failure) {
    const problem = failure ?? (connection === 'lost' ? 'The referee does not answer. Trying again…' : undefined);
    return <WaitingPage title={KINDS[link.kind].title} problem={problem} />;
  }
  const role = effectiveRole(link.role, view, client.token);
  return <Table client={client} state={state} view={view} role={role} isNew={creation !== undefined} />;
}

function tokenFor({ id, role }: GameLink): string | undefined {
  if (role.as === 'seat') return role.token;
  return role.as === 'host' ? savedTokens(id)?.host : undefined;
}
