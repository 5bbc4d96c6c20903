import { cataloguesOf } from '../../messages/catalogue';
import { LAUNCH } from '../../messages/en/launch';
import { LAUNCH_PL } from '../../messages/pl/launch';
import { LAUNCH_SV } from '../../messages/sv/launch';
import { launchPage } from '../../output/html/launchPage';
import type { Language } from '../../support/language';
import { clipped } from '../../support/words';
import { Problem } from '../problem';

export { LAUNCH_PAGE_POLICY } from '../../output/html/launchPage';

const CATALOGUES = cataloguesOf(LAUNCH, LAUNCH_SV, LAUNCH_PL);
const VALUE_LENGTH = 400;

/** Why a browser that a platform has sent here is not let in. As a `Problem`, it can end a transaction. */
export class LaunchRefusal extends Problem {
  constructor(
    override readonly status: number,
    readonly reason: keyof typeof LAUNCH,
    private readonly values: Record<string, string> = {},
  ) {
    super('forbidden', reason);
  }

  page(language: Language): string {
    const catalogue = CATALOGUES[language];
    const values = Object.entries(this.values).map(([name, value]) => [name, clipped(value, VALUE_LENGTH)] as const);
    const text = catalogue.text(this.reason, Object.fromEntries(values));
    return launchPage({ language, heading: catalogue.text('launch.heading'), text });
  }
}
