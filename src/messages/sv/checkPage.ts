import type { Translation } from '../catalogue';
import type { CHECK_PAGE } from '../en/checkPage';

export const CHECK_PAGE_SV: Translation<typeof CHECK_PAGE> = {
  'check.title': 'Testa min labb',
  'check.language': 'Språk',
  'check.loading': 'Hämtar…',
  'check.retry': 'Försök igen',
  'check.again': 'Testa igen',
  'check.ready':
    '{lab, select, dice {Är din tärningslabb klar?} turtles {Är din sköldpaddslabb klar?} other {Är din labb klar?}}',
  'check.intro': 'Domaren kompilerar din kod, prövar varje krav i uppgiften och visar vad du behöver rätta.',
  'check.ownLink': 'Den här sidan är till för {name}. Testa så ofta du vill: bara det du lämnar in räknas för betyget.',
  'check.keepsFiles': 'Din lärare kan se ditt namn och din återkoppling, och sparar dina filer.',
  'check.deletesFiles':
    'Din lärare kan se ditt namn och din återkoppling. Filer som du testar raderas efteråt, utom de rader som återkopplingen citerar.',

  'form.title': 'Din labb',
  'form.name': 'Ditt namn eller student-id',
  'form.key': 'Kursnyckel',
  'form.check': 'Testa',
  'form.handIn': 'Lämna in',
  'form.handInChecked': 'Lämna in de här filerna',
  'form.onlyChecked': 'Det här är bara ett test. Filerna måste lämnas in för att räknas för betyget.',
  'form.sending': 'Skickar…',

  'files.drop': 'Släpp en mapp, en zip-fil eller några .java-filer här',
  'files.chosen': '{count, plural, one {# fil vald} other {# filer valda}}',
  'files.choose': 'Välj filer',
  'files.chooseFolder': 'Välj en mapp',
  'files.remove': 'Ta bort {path}',
  'files.removeAll': 'Ta bort alla',
  'files.none': 'Välj dina filer först.',
  'files.noJava': 'Där finns ingen .java-fil eller zip-fil.',
  'files.changed': '{path} har ändrats. Välj filen igen, eller ta bort den.',

  'queue.received': 'Mottagen',
  'queue.queued': 'I kön',
  'queue.running': 'Testas',
  'queue.feedback': 'Återkoppling',
  'queue.checking': 'Testar din labb…',
  'queue.place': 'Du har plats {place} i kön',
  'queue.next': 'Du står näst på tur',
  'queue.keepsPlace':
    'Din återkoppling visas här. Du behåller din plats om du laddar om sidan eller kommer tillbaka senare.',
  'queue.stillTrying': 'Domaren svarar inte. Försöker igen…',
  'queue.failed': 'Domaren fick egna problem, och det säger inget om ditt arbete. Skicka det igen.',

  'frame.title': 'Din återkoppling',
  'frame.open': 'Öppna återkopplingen för sig, för att spara eller skriva ut den',
  'frame.failed': 'Det gick inte att hämta din återkoppling.',

  'earlier.checks': 'Dina tidigare test',
  'earlier.points': '{mark, number} / {maxPoints, number}',
  'earlier.mark': '{mark, select, pass {godkänd} fail {underkänd} other {{mark}}}',
  'earlier.noMark': 'Inget betyg',
  'earlier.forget': 'Glöm mig på den här datorn',
  'earlier.attempts': 'Det du har lämnat in',
  'earlier.noAttempt': 'Du har inte lämnat in något än.',
  'earlier.attempt': 'Inlämning {number}',
  'earlier.counts': 'räknas',
  'earlier.late': 'sen',
  'earlier.handedIn': 'Dina filer är inlämnade, som inlämning {number}.',

  'refusal.noAnswer': 'Domaren svarade inte. Försök igen.',
  'refusal.wrongKey': 'Det är inte rätt kursnyckel. Fråga din lärare om den.',
  'refusal.badLink':
    'Länken är ofullständig eller gäller inte längre. Öppna den igen från kursen, eller fråga din lärare.',
  'refusal.closed': 'Den här domaren tar inte emot inlämningar.',
  'refusal.tooLarge':
    'Det är för mycket att skicka. Välj mappen eller själva .java-filerna, inte en zip-fil med bibliotek.',
  'refusal.busy': 'Domaren är upptagen. Försök igen om en minut.',
  'refusal.tooMuchToday': 'För mycket har skickats i dag. Försök igen senare, eller säg till din lärare.',
  'refusal.full': 'Domaren har inte plats för fler filer. Säg till din lärare.',
  'refusal.notFound': 'Inlämningen finns inte. Den kan ha raderats, eller så är länken ofullständig.',
  'refusal.other': 'Det gick inte: {detail}',
};
