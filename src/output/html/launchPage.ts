import { createHash } from 'node:crypto';
import type { Language } from '../../support/language';

const CLOSE = "(window.opener || window.parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*')";
const STYLE =
  'body { font: 1.05rem/1.5 system-ui, sans-serif; max-width: 40rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: anywhere }';

/** Any site may frame it, as it has nothing to press, and a platform that is not registered must be told so. */
export const LAUNCH_PAGE_POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(CLOSE).digest('base64')}'`;

export interface LaunchNotice {
  readonly language: Language;
  readonly heading: string;
  readonly text: string;
  /** Whether it tells the platform that a registration is over. */
  readonly closes?: boolean;
}

/** A few words, in place of the page that a learning platform asked for. */
export function launchPage({ language, heading, text, closes }: LaunchNotice): string {
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(heading)}</title>
<style>${STYLE}</style>
<main><h1>${escaped(heading)}</h1><p>${escaped(text)}</p></main>
${closes ? `<script>${CLOSE}</script>` : ''}
</html>
`;
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
