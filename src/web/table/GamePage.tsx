import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { STILL_TRYING } from '../api/complaints';
import { WaitingPage } from '../common/Page';
import { takeCreation } from '../game/createGame';
import { GameClient } from '../game/gameClient';
import { connectionOf } from '../game/gameState';
import { KINDS } from '../game/kinds';
import { effectiveRole } from '../game/permissions';
import { gameFragment, type GameLink } from '../route';
import { savedTokens, saveGame } from '../savedGames';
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
      client.leave();
    };
  }, [client]);

  // A link has proved itself once the game loads. It is then saved, and the host's tokens leave the address.
  const { view, loaded, failure } = state;
  const broughtTokens = link.role.as === 'host' ? link.role.tokens : undefined;
  const role = view && effectiveRole(link.role, view, client.token);
  useLayoutEffect(() => {
    if (!view || !role) return;
    if (role.as !== 'spectator') saveGame(view, role.as === 'seat' ? { seat: role } : { tokens: broughtTokens });
    if (!broughtTokens) return;
    location.replace(gameFragment({ ...link, role: { as: 'host' } }));
  }, [view?.id]);

  if (!view || !role || !loaded || failure || broughtTokens) {
    const problem = failure ?? (connectionOf(state) === 'lost' ? STILL_TRYING : undefined);
    return <WaitingPage title={KINDS[link.kind].title} problem={problem} />;
  }
  return <Table client={client} state={state} view={view} role={role} isNew={creation !== undefined} />;
}

function tokenFor({ id, role }: GameLink): string | undefined {
  if (role.as === 'seat') return role.token;
  return role.as === 'host' ? (role.tokens ?? savedTokens(id))?.host : undefined;
}
