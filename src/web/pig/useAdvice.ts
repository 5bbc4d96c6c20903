import { useEffect, useState } from 'preact/hooks';
import type { Advice } from '../../contract/pigStrategy';
import { get } from '../api/request';
import type { Scene } from '../game/scene';

export interface Adviser {
  adviceOn: (scene: Scene) => Advice | undefined;
  failure?: string;
}

/** The service's advice for each of the scenes, asked for one at a time from the last backward. */
export function useAdvice(scenes: readonly Scene[], goal: number): Adviser {
  const [known, setKnown] = useState<Record<string, Advice>>({});
  const [failure, setFailure] = useState<string>();
  const wanted = scenes.map((scene) => advicePath(scene, goal)).findLast((path) => path && !known[path]);
  useEffect(() => {
    if (!wanted) return;
    void get<Advice>(wanted).then((answer) => {
      setFailure(answer.ok ? undefined : answer.body.detail);
      if (answer.ok) setKnown((before) => ({ ...before, [wanted]: answer.body }));
    });
  }, [wanted]);
  return { adviceOn: (scene) => known[advicePath(scene, goal) ?? ''], failure };
}

function advicePath({ scores, currentPlayerId, pot }: Scene, goal: number): string | undefined {
  if (currentPlayerId === null) return undefined;
  return `v1/pig/advice?score=${scores[currentPlayerId]}&opponentScore=${scores[1 - currentPlayerId]}&pot=${pot}&goal=${goal}`;
}
