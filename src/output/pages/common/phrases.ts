import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Catalogue } from '../../../messages/catalogue';
import { FEEDBACK, type FeedbackPhrase } from '../../../messages/en/feedback';

/** The teacher's pages are in English, and carry no other language. */
export const inEnglish: FeedbackPhrase = new Catalogue<typeof FEEDBACK>('en', FEEDBACK).phrase;

export const Phrases = createContext(inEnglish);

export function usePhrases(): FeedbackPhrase {
  return useContext(Phrases);
}
