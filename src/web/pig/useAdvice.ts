import { useEffect, useState } from 'preact/hooks';
import type { Advice } from '../../contract/pigAnalysis';
import { insist } from '../api/request';
import type { Scene } from '../game/scene';

/** The service's advice for each of the scenes, asked for one at a time from the last backward. */
export function useAdvice(scenes: readonly Scene[], goal: number): (scene: Scene) => Advice | undefined {
  const [known, setKnown] = useState<Record<string, Advice>>({});
  const wanted = scenes.map((scene) => advicePath(scene, goal)).findLast((path) => path && !known[path]);
  useEffect(() => {
    if (!wanted) return undefined;
    const asking = new AbortController();
    void insist<Advice>({ method: 'GET', path: wanted }, asking.signal).then((answer) => {
      if (answer?.ok) setKnown((before) => ({ ...before, [wanted]: answer.body }));
    });
    return () => asking.abort();
  }, [wanted]);
  return (scene) => known[advicePath(scene, goal) ?? ''];
}

function advicePath({ scores, currentPlayerId, pot }: Scene, goal: number): string | undefined {
  if (currentPlayerId === null) return undefined;
  return `v1/pig/advice?score=${scores[currentPlayerId]}&opponentScore=${scores[1 - currentPlayerId]}&pot=${pot}&goal=${goal}`;
}
