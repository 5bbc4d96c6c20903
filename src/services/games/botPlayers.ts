import type { Draft } from './draft';

export class BotPlayers {
  playAwaitedBots(_draft: Draft): Promise<void> {
    return Promise.resolve();
  }
}
