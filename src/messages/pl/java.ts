import type { Translation } from '../catalogue';
import type { JAVA } from '../en/java';
import { errors } from './counted';

export const JAVA_PL: Translation<typeof JAVA> = {
  'java.doesNotCompile': 'Klasa {name} się nie kompiluje.',
  'java.missingSymbol': 'Nie można znaleźć {kind, select, class {klasy} method {metody} other {nazwy}} {symbol}.',
  'java.seeEarlier': 'Zobacz „{requirement}”.',
  'java.moreErrors': `… i jeszcze ${errors('count')}.`,
  'java.laterVersion':
    'Plik {file} wygląda na napisany w Javie {needed}, a sprawdzarka ma JDK {found}. Trzeba go sprawdzić nowszym JDK, ustawiając JAVA_HOME.',
  'java.otherSignature': 'Przyjęto, że {method} to {name} z treści zadania.',
  'java.getterTakes': '{method} przyjmuje parametr, którego getter nie potrzebuje.',
  'java.missingLibrary':
    'Plik {file} używa {name}, a tego nie ma ani w pracy, ani w JDK. Jeśli to biblioteka, na przykład JavaFX, nie używaj jej w sprawdzanych klasach albo poproś prowadzącego o podanie jej plików jar opcją --classpath.',
  'java.lombok':
    'Plik {file} używa Lomboka, którego sprawdzarka nie uruchamia. Napisz samodzielnie metody i konstruktory, które on generuje, albo oddaj źródła przetworzone przez „delombok”.',

  // In the present tense, which is the same for a method (feminine) and the program (masculine).
  'java.theProgram': 'Program',
  'java.place': ' ({file}, wiersz {line})',
  'java.threw': '{caller} zgłasza wyjątek {exception}{place}.',
  'java.endlessRecursion': '{caller} zgłasza StackOverflowError: jakaś metoda wywołuje samą siebie bez końca.',
  'java.needsMain':
    'Metodę wywołano bez main, a być może to main ma najpierw ustawić {variable}. Powinien to obejrzeć prowadzący.',
  'java.mainNotStatic': 'Metoda main w klasie {name} musi być statyczna.',
  'java.exits': '{caller} wywołuje System.exit{place}.',
  'java.waitsForInput': '{caller} czeka na dane z klawiatury{place}. Wczytuj je w metodzie main.',
  'java.needsScreen':
    '{caller} używa okna, dźwięku albo JavaFX{place}, a sprawdzarka nie ma ekranu: {exception}. Oddziel logikę gry od GUI.',
  'java.needsFile':
    '{caller} otwiera plik, którego sprawdzarka nie ma{place}: {exception}. Umieść go w zasobach i czytaj przez getResourceAsStream.',
  'java.endlessLoop': '{caller} nie kończy działania w ciągu {seconds, number} s. Poszukaj nieskończonej pętli.',
  'java.outOfMemory': '{caller} zużywa całą pamięć.',
  'java.printsTooMuch': '{caller} wypisuje ponad 4 MB i nie kończy działania.',
  'java.classTooLarge': '{caller} ma klasę, która jest za duża dla sprawdzarki.',
  'java.forbidden': '{caller} używa {what}{place}, co poza piaskownicą jest niedozwolone.',
  'java.tooSlow': 'Program jest za wolny: sprawdzanie trwało ponad {seconds, number} s.',
  'java.froze': 'Program zawiesił proces Javy w obu próbach. Powinien to obejrzeć prowadzący.',
  'java.endedProcess': 'Podczas tego sprawdzania program zakończył proces Javy (kod {status}).',
  'java.garblesAnswers':
    'Program pisał z pominięciem System.out, do strumienia czytanego przez sprawdzarkę, i został zatrzymany.',
  'java.notDriven': 'Sprawdzarka nie mogła uruchomić {name}: {cause}',
  'java.notGradable': '{name} nie ma metody {method} takiej, jak deklaruje Gradable. Użyj tego pliku bez zmian.',
};
