import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CheckPage } from './check/CheckPage';
import { mayLeave } from './common/leaving';
import { Lobby } from './lobby/Lobby';
import { parseRoute } from './route';
import { GamePage } from './table/GamePage';
import { TournamentPage } from './tournament/TournamentPage';

export function App(): VNode {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = ({ oldURL }: HashChangeEvent): void => {
      if (!mayLeave()) return history.pushState(null, '', oldURL);
      setFragment(location.hash);
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const route = parseRoute(fragment);
  if (route.page === 'game') return <GamePage key={fragment} link={route} />;
  if (route.page === 'tournament') return <TournamentPage key={fragment} id={route.id} />;
  if (route.page === 'check') return <CheckPage key={fragment} link={route} />;
  return <Lobby firstKind={route.kind} />;
}
