import type { Logger } from 'pino';
import type { Database } from '../../storage/database';
import { LtiStore } from '../../storage/ltiStore';
import { newId } from '../secrets';
import { CourseRunner } from './courseRunner';
import { LaunchCheck } from './launchCheck';
import { LaunchService, type LaunchNeeds } from './launchService';
import { PassbackService } from './passbackService';
import { PlatformService } from './platformService';
import { ToolKey } from './toolKey';

export interface LtiServices {
  readonly platforms: PlatformService;
  readonly launches: LaunchService;
  readonly passback: PassbackService;
}

export function startLti(
  needs: LaunchNeeds & { readonly database: Database },
  log: Logger,
): LtiServices & { close: () => Promise<void> } {
  const store = new LtiStore(needs.database, newId());
  const key = new ToolKey(store);
  const platforms = new PlatformService(store, key);
  const runner = new CourseRunner({ ...needs, store, platforms, key }, log);
  return {
    platforms,
    launches: new LaunchService(needs, new LaunchCheck(platforms, key, store), store),
    passback: new PassbackService(needs.books, platforms),
    close: () => runner.close(),
  };
}
