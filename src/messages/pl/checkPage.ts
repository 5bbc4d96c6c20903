import type { Translation } from '../catalogue';
import type { CHECK_PAGE } from '../en/checkPage';
import { files } from './counted';

export const CHECK_PAGE_PL: Translation<typeof CHECK_PAGE> = {
  'check.title': 'Sprawdź moje zadanie',
  'check.language': 'Język',
  'check.loading': 'Wczytywanie…',
  'check.retry': 'Spróbuj ponownie',
  'check.again': 'Sprawdź ponownie',
  'check.ready':
    '{lab, select, dice {Czy Twoje zadanie z kostkami jest gotowe?} turtles {Czy Twoje zadanie z żółwiami jest gotowe?} other {Czy Twoje zadanie jest gotowe?}}',
  'check.intro': 'Sędzia skompiluje Twój kod, sprawdzi każde wymaganie z treści zadania i pokaże, co poprawić.',
  'check.ownLink': 'Z tej strony korzysta {name}. Sprawdzaj, ile chcesz: do oceny liczy się tylko to, co oddasz.',
  'check.keepsFiles': 'Prowadzący widzi Twoje imię i nazwisko oraz informację zwrotną, a także zachowuje Twoje pliki.',
  'check.deletesFiles':
    'Prowadzący widzi Twoje imię i nazwisko oraz informację zwrotną. Sprawdzone pliki są potem usuwane, poza wierszami cytowanymi w informacji zwrotnej.',

  'form.title': 'Twoje zadanie',
  'form.name': 'Imię i nazwisko lub numer indeksu',
  'form.key': 'Klucz kursu',
  'form.check': 'Sprawdź',
  'form.handIn': 'Oddaj pracę',
  'form.handInChecked': 'Oddaj te pliki',
  'form.onlyChecked': 'To tylko sprawdzenie. Żeby pliki liczyły się do oceny, trzeba je oddać.',
  'form.sending': 'Wysyłanie…',

  'files.drop': 'Upuść tutaj folder, plik zip lub pliki .java',
  'files.chosen': `Wybrano ${files('count')}`,
  'files.choose': 'Wybierz pliki',
  'files.chooseFolder': 'Wybierz folder',
  'files.remove': 'Usuń {path}',
  'files.removeAll': 'Usuń wszystkie',
  'files.none': 'Najpierw wybierz pliki.',
  'files.noJava': 'Nie ma tam żadnego pliku .java ani zip.',
  'files.changed': 'Plik {path} się zmienił. Wybierz go ponownie albo usuń z listy.',

  'queue.received': 'Odebrano',
  'queue.queued': 'W kolejce',
  'queue.running': 'Sprawdzanie',
  'queue.feedback': 'Wynik',
  'queue.checking': 'Sprawdzanie Twojego zadania…',
  'queue.place': 'Twoje miejsce w kolejce: {place}',
  'queue.next': 'Zaraz Twoja kolej',
  'queue.keepsPlace':
    'Tutaj pojawi się informacja zwrotna. Nie stracisz miejsca, jeśli odświeżysz stronę albo wrócisz na nią później.',
  'queue.stillTrying': 'Sędzia nie odpowiada. Trwa kolejna próba…',
  'queue.failed': 'Wystąpił problem po stronie sędziego. Nie świadczy to o Twojej pracy. Wyślij ją jeszcze raz.',

  'frame.title': 'Informacja zwrotna',
  'frame.open': 'Otwórz informację zwrotną osobno, aby ją zapisać lub wydrukować',
  'frame.failed': 'Nie udało się pobrać informacji zwrotnej.',

  'earlier.checks': 'Twoje wcześniejsze sprawdzenia',
  'earlier.points': '{mark, number} / {maxPoints, number}',
  'earlier.mark': '{mark, select, pass {zaliczone} fail {niezaliczone} other {{mark}}}',
  'earlier.noMark': 'Bez oceny',
  'earlier.forget': 'Zapomnij mnie na tym komputerze',
  'earlier.attempts': 'Oddane prace',
  'earlier.noAttempt': 'Nie masz jeszcze oddanej pracy.',
  'earlier.attempt': 'Podejście {number}',
  'earlier.counts': 'liczy się',
  'earlier.late': 'po terminie',
  'earlier.handedIn': 'Twoje pliki zostały oddane jako podejście {number}.',

  'refusal.noAnswer': 'Sędzia nie odpowiedział. Spróbuj ponownie.',
  'refusal.wrongKey': 'To nie jest klucz kursu. Poproś o niego prowadzącego.',
  'refusal.badLink':
    'Ten link jest niepełny albo już nie działa. Otwórz go ponownie ze strony kursu lub zapytaj prowadzącego.',
  'refusal.closed': 'Ten sędzia nie przyjmuje prac.',
  'refusal.tooLarge': 'To za dużo do wysłania. Wybierz folder albo same pliki .java, a nie zip z bibliotekami.',
  'refusal.busy': 'Sędzia jest zajęty. Spróbuj ponownie za minutę.',
  'refusal.tooMuchToday': 'Dziś wysłano już zbyt wiele. Spróbuj później albo powiedz o tym prowadzącemu.',
  'refusal.full': 'Sędzia nie ma miejsca na więcej plików. Powiedz o tym prowadzącemu.',
  'refusal.notFound': 'Nie ma takiej pracy. Mogła zostać usunięta albo link jest niepełny.',
  'refusal.other': 'Nie udało się: {detail}',
};
