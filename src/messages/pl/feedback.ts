import type { Translation } from '../catalogue';
import type { FEEDBACK } from '../en/feedback';
import { ofRequirements, points } from './counted';

export const FEEDBACK_PL: Translation<typeof FEEDBACK> = {
  'feedback.on': 'Informacja zwrotna: {title}',
  'feedback.for': 'Informacja zwrotna: {name}',
  'feedback.lab': '{lab, select, dice {zadanie z kostkami} turtles {zadanie z żółwiami} other {zadanie}}',
  'feedback.nameless': 'Twoja praca',
  'feedback.findings': 'Na co zwrócić uwagę',
  'feedback.requirements': 'Wszystkie wymagania',
  'feedback.extrasCostNothing': 'Zadanie dodatkowe nigdy nie obniża oceny.',
  'feedback.sourceFollows': 'Poniżej jest Twój plik. Podane wyżej numery wierszy nie uwzględniają tego komentarza.',

  'summary.noWork': 'W przesłanych plikach nie znaleziono pracy.',
  'summary.metAll':
    'Twoja praca spełnia {all, plural, one {jedyne wymaganie} few {wszystkie # wymagania} many {wszystkie # wymagań} other {wszystkie wymagania}}.',
  'summary.met': `Twoja praca spełnia {met} z ${ofRequirements('all')}.`,
  'summary.undecided': 'Niektóre musi rozstrzygnąć prowadzący.',
  'summary.fixFirst': 'Popraw to najpierw: kodu, który się nie kompiluje, nie da się sprawdzić.',
  'summary.notMet': 'Niespełnione: {names}.',
  'summary.automatic': 'Sprawdzenie automatyczne',

  'mark.given': 'Ocena: {mark}',
  'mark.undecided': 'Jeszcze bez oceny',
  'mark.missing': 'Brak pracy',
  'mark.byTeacher': 'Tę ocenę wystawił prowadzący.',

  'outcome.pass': 'Spełnione',
  'outcome.fail': 'Niespełnione',
  'outcome.invalid': 'Nierozstrzygnięte',
  'outcome.not-checked': 'Niesprawdzone',

  'result.byTeacher': 'Ten wynik ustalił prowadzący.',
  'result.ownVerdict': 'Wynik według sprawdzarki: {outcome}.',
  'result.note': 'Uwaga: {note}',
  'result.costs': `Kosztuje ${points('points')}: {description}`,
  'result.points': '{earned, number} / {points, number}',
  'result.extra': 'dodatkowe',
  'result.extraEarned': '+{points, number} dodatkowo',
  'result.isExtra': 'zadanie dodatkowe, które nigdy nie obniża oceny',
  'result.waived': 'nie liczy się',
  'result.line': 'wiersz {line}',

  'rubric.takes': `Odejmuje się za to ${points('points')}.`,
  'rubric.waives': 'To wymaganie nie liczy się do oceny.',
  'rubric.decided': 'Rozstrzygnął to prowadzący.',

  'transcript.title': 'Przebieg programu',
  'transcript.caption': 'Co się stało po uruchomieniu programu',
  'transcript.printed': 'wypisano',
  'transcript.typed': 'wpisano',
  'transcript.rolled': 'rzut',
  'transcript.expected': 'ma być',
};
