import { cataloguesOf } from '../../messages/catalogue';
import { LAUNCH } from '../../messages/en/launch';
import { LAUNCH_PL } from '../../messages/pl/launch';
import { LAUNCH_SV } from '../../messages/sv/launch';
import { launchPage } from '../../output/html/launchPage';
import type { Language } from '../../support/language';
import { clipped } from '../../support/words';

export { LAUNCH_PAGE_POLICY } from '../../output/html/launchPage';

const CATALOGUES = cataloguesOf(LAUNCH, LAUNCH_SV, LAUNCH_PL);
const VALUE_LENGTH = 400;

/** Why a browser that a platform has sent here is not let in. */
export class LaunchRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: keyof typeof LAUNCH,
    private readonly values: Record<string, string> = {},
  ) {
    super(code);
  }

  page(language: Language): string {
    const catalogue = CATALOGUES[language];
    const values = Object.entries(this.values).map(([name, value]) => [name, clipped(value, VALUE_LENGTH)] as const);
    const text = catalogue.text(this.code, Object.fromEntries(values));
    return launchPage({ language, heading: catalogue.text('launch.heading'), text });
  }
}
