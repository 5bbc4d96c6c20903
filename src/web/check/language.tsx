import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../../contract/handIns';
import { cataloguesOf } from '../../messages/catalogue';
import { CHECK_PAGE, type CheckPhrase } from '../../messages/en/checkPage';
import { CHECK_PAGE_PL } from '../../messages/pl/checkPage';
import { CHECK_PAGE_SV } from '../../messages/sv/checkPage';
import type { Refusal } from '../api/request';

const CATALOGUES = cataloguesOf(CHECK_PAGE, CHECK_PAGE_SV, CHECK_PAGE_PL);
const OWN_NAMES: Record<Language, string> = { en: 'English', sv: 'Svenska', pl: 'Polski' };

/** The service words its refusals for programmers, and in English. */
const REFUSALS = {
  'no-answer': 'refusal.noAnswer',
  'storage-unavailable': 'refusal.busy',
  busy: 'refusal.busy',
  'wrong-key': 'refusal.wrongKey',
  'bad-token': 'refusal.badLink',
  'assignment-not-found': 'refusal.badLink',
  'student-not-found': 'refusal.badLink',
  'hand-ins-off': 'refusal.closed',
  'too-large': 'refusal.tooLarge',
  'rate-limited': 'refusal.busy',
  'token-required': 'refusal.badLink',
  'storage-full': 'refusal.full',
  'write-limited': 'refusal.tooMuchToday',
  'hand-in-not-found': 'refusal.notFound',
  'no-files': 'files.none',
  'no-java': 'files.noJava',
} as const;

export const PageLanguage = createContext<Language>('en');

export function languageAmong(...wishes: (string | undefined)[]): Language {
  return wishes.find((wish): wish is Language => wish !== undefined && Object.hasOwn(OWN_NAMES, wish)) ?? 'en';
}

export function phrasesIn(language: Language): CheckPhrase {
  return CATALOGUES[language].phrase;
}

export function usePhrases(): CheckPhrase {
  return phrasesIn(useContext(PageLanguage));
}

/** Worded when it is shown, so that it follows a switch of language. */
export function inPlainWords({ code, detail }: Refusal, phrase: CheckPhrase): string {
  if (code === 'file-changed') return phrase('files.changed', { path: detail });
  return Object.hasOwn(REFUSALS, code)
    ? phrase(REFUSALS[code as keyof typeof REFUSALS])
    : phrase('refusal.other', { detail });
}

export function LanguageSwitch({ onChoose }: { onChoose: (language: Language) => void }): VNode {
  return (
    <select
      class="language-switch"
      aria-label={usePhrases()('check.language')}
      value={useContext(PageLanguage)}
      onChange={({ currentTarget }) => onChoose(languageAmong(currentTarget.value))}
    >
      {Object.entries(OWN_NAMES).map(([language, name]) => (
        <option value={language} lang={language}>
          {name}
        </option>
      ))}
    </select>
  );
}
