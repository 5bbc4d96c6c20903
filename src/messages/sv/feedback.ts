import type { Translation } from '../catalogue';
import type { FEEDBACK } from '../en/feedback';

export const FEEDBACK_SV: Translation<typeof FEEDBACK> = {
  'feedback.on': 'Återkoppling på {title}',
  'feedback.for': 'Återkoppling till {name}',
  'feedback.lab': '{lab, select, dice {tärningslabben} turtles {sköldpaddslabben} other {en labb}}',
  'feedback.nameless': 'Din inlämning',
  'feedback.findings': 'Att titta på',
  'feedback.requirements': 'Alla krav',
  'feedback.extrasCostNothing': 'En extra utmaning sänker aldrig ditt betyg.',
  'feedback.sourceFollows': 'Här följer din fil. Radnumren ovan räknar inte med den här kommentaren.',

  'summary.noWork': 'Det finns inget arbete i den här inlämningen.',
  'summary.metAll': 'Du har uppfyllt {all, plural, one {kravet} other {alla # krav}}.',
  'summary.met': 'Du har uppfyllt {met} av {all, number} krav.',
  'summary.undecided': 'En del går inte att avgöra förrän en lärare har tittat.',
  'summary.fixFirst': 'Rätta det först: det som inte kompilerar går inte att kontrollera.',
  'summary.notMet': 'Inte uppfyllt: {names}.',
  'summary.automatic': 'Automatisk kontroll',

  'mark.given': 'Betyg: {mark}',
  'mark.undecided': 'Inget betyg än',
  'mark.missing': 'Saknas',
  'mark.byTeacher': 'Läraren har satt det här betyget.',

  'outcome.pass': 'Uppfyllt',
  'outcome.fail': 'Inte uppfyllt',
  'outcome.invalid': 'Inte avgjort',
  'outcome.not-checked': 'Inte kontrollerat',

  'result.byTeacher': 'Läraren har satt det här resultatet.',
  'result.ownVerdict': 'Rättningsprogrammets egen bedömning: {outcome}.',
  'result.note': 'Anmärkning: {note}',
  'result.costs': 'Kostar {points, number} poäng: {description}',
  'result.points': '{earned, number} / {points, number}',
  'result.extra': 'extra',
  'result.extraEarned': '+{points, number} extra',
  'result.isExtra': 'en extra utmaning, som aldrig sänker ditt betyg',
  'result.waived': 'räknas inte',
  'result.line': 'rad {line}',

  'rubric.takes': 'Det här ger {points, number} poängs avdrag.',
  'rubric.waives': 'Det här kravet räknas inte i kursen.',
  'rubric.decided': 'Läraren har avgjort det här.',

  'transcript.title': 'Körning',
  'transcript.caption': 'Det här hände när programmet kördes',
  'transcript.printed': 'utskrift',
  'transcript.typed': 'inmatat',
  'transcript.rolled': 'slag',
  'transcript.expected': 'väntat',
};
