import type { Translation } from '../catalogue';
import type { HAND_IN } from '../en/handIn';
import { ofFiles, ofRequirements, requirements } from './counted';

export const HAND_IN_PL: Translation<typeof HAND_IN> = {
  verbatim: '{text}',
  'handIn.noJava': 'W folderze nie ma żadnego pliku .java.',
  'handIn.noLab':
    'Nie ma tu klasy Die ani Player z zadania z kostkami, ani klasy z pięcioma metodami z zadania z żółwiami.',
  'handIn.notAttempted': 'Ta nieobowiązkowa część nie została wykonana.',
  'handIn.byHand': 'To ocenia prowadzący.',
  'handIn.fixFirst': 'Najpierw trzeba poprawić coś innego.',
  'handIn.graderFailed':
    'Tutaj zawiodła sama sprawdzarka ({cause}). Nie świadczy to o pracy: powinien ją obejrzeć prowadzący.',
  'handIn.graderStopped': 'Sprawdzarka nie mogła dokończyć sprawdzania: {cause}',
  'handIn.otherLab': 'To wygląda na zadanie z {lab, select, dice {kostkami} other {żółwiami}}.',
  'handIn.tooLarge':
    'Praca ma ponad 1000 plików Javy albo 8 MB kodu i nie została odczytana. Oddaj tylko samo zadanie.',
  'handIn.noClass': 'Plik {file} nie deklaruje żadnej klasy.',
  'handIn.onlyCompiled': 'Są skompilowane pliki .class, ale nie ma żadnego pliku .java.',
  'handIn.onlyOthers': 'Nie ma żadnego pliku .java, tylko {paths}{more, plural, =0 {} other { i inne}}.',
  'handIn.lastAttempt': 'Oceniono ostatnie z {count} podejść.',
  'handIn.lastVersion': 'Oceniono wersję {version}, czyli ostatnią.',
  'handIn.withEarlier':
    'W tym podejściu brakuje {count, plural, one {pliku} other {plików}} {files}, więc do oceny wzięto {count, plural, one {ten plik} other {te pliki}} z wcześniejszego podejścia.',
  'handIn.teacherSays': 'Komentarz prowadzącego: {comment}',
  'handIn.teacherSaysOf': 'Komentarz prowadzącego ({subject}): {comment}',
  'handIn.teacherSaysOfLine': 'Komentarz prowadzącego ({file}, wiersz {line}): {comment}',
  'handIn.sharedWith': 'To praca wspólna. Druga osoba: {name}.',
  'handIn.nothing': 'Niczego nie oddano.',
  'handIn.severalSolutions':
    'Jest tu kilka rozwiązań, a oceniono je jako pracę jednej osoby. Wysyłaj prace pojedynczo.',
  'handIn.looseFirst':
    'Nie odczytano {files}: poza archiwum zip {count, plural, one {jest plik o tej samej nazwie} other {są pliki o tych samych nazwach}}.',
  'handIn.newerInZip':
    'Nie odczytano {files}: w archiwum zip {count, plural, one {jest nowszy plik o tej samej nazwie} other {są nowsze pliki o tych samych nazwach}}.',
  'handIn.otherCopies':
    'Z nieodczytanymi kopiami liczba dodatkowo spełnionych wymagań wyniosłaby {count}. Wyślij tylko właściwe kopie.',
  'handIn.codePage':
    'Nie cały tekst był w Unicode. Plik {file}{others, plural, =0 {} one { i # inny} few { i # inne} many { i # innych} other { i # innego}} odczytano jako {codePage}. Jeśli litery wyglądają źle, zapisz pliki w UTF-8.',
  'handIn.codePageOfZip':
    'Nazwy w archiwum zip nie były w Unicode i odczytano je jako {codePage}. Jeśli litery wyglądają źle, wyślij pliki bez pakowania.',
  'unread.file': 'Nie odczytano {path}: {reason}.',
  'unread.more': `Nie odczytano jeszcze ${ofFiles('count')}.`,
  'unread.link': 'to jest dowiązanie',
  'unread.otherArchive': 'da się otworzyć tylko archiwa zip',
  'unread.brokenZip': 'plik jest uszkodzony albo nie jest archiwum zip',
  'unread.damaged': 'plik jest uszkodzony',
  'unread.locked': 'plik jest chroniony hasłem',
  'unread.method':
    'nieobsługiwana metoda kompresji ({method}). Rozpakuj archiwum i oddaj jego pliki albo spakuj same pliki Javy',
  'unread.unusualMethod': 'nietypowa',
  'unread.largeSource': 'plik jest większy niż 1 MB',
  'unread.muchJavaInZip': 'zawiera ponad {megabytes} MB kodu Javy',
  'unread.muchJava': 'praca ma ponad {megabytes} MB kodu Javy',
  'unread.deepZips': 'archiwa są w nim zagnieżdżone głębiej niż do poziomu {depth}',
  'unread.largeResources': 'zasoby zajmują ponad {megabytes} MB',
  'unread.largeArchives': 'archiwa zajmują ponad {megabytes} MB',
  'unread.manyFiles': 'liczba plików przekracza {count, number}',
  'unread.manyHiddenFiles': 'liczba plików, razem z ukrytymi, przekracza {count, number}',
  'copy.class': '{name} z pliku {file}',
  'copy.taken': '{title}: użyto {taken}, a nie {others}. Prowadzący może wybrać inną klasę opcją --choose.',
  'copy.changesMark': 'Wybór kopii zmienia ocenę: z opcją --choose "{place}" praca {changes}.',
  'copy.wouldPass': `spełniałaby jeszcze ${requirements('count')} ({names})`,
  'copy.wouldFail': `nie spełniałaby już ${ofRequirements('count')} ({names})`,
};
