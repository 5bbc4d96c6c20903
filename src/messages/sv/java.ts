import type { Translation } from '../catalogue';
import type { JAVA } from '../en/java';

export const JAVA_SV: Translation<typeof JAVA> = {
  'java.doesNotCompile': '{name} kompilerar inte.',
  'java.missingSymbol': '{kind, select, class {Klassen} method {Metoden} other {Namnet}} {symbol} går inte att hitta.',
  'java.seeEarlier': 'Se ”{requirement}”.',
  'java.moreErrors': '… och {count, number} fel till.',
  'java.laterVersion':
    '{file} verkar vara skriven för Java {needed}, men rättningsprogrammet har JDK {found}. Rätta med en nyare JDK, genom att sätta JAVA_HOME.',
  'java.otherSignature': '{method} tolkades som uppgiftens {name}.',
  'java.getterTakes': '{method} tar en parameter, vilket en getter-metod inte behöver.',
  'java.missingLibrary':
    '{file} använder {name}, som varken finns i inlämningen eller i JDK. Om det är ett bibliotek, som JavaFX, håll det utanför klasserna som kontrolleras, eller be läraren ange dess jar-filer med --classpath.',
  'java.lombok':
    '{file} använder Lombok, som rättningsprogrammet inte kör. Skriv själv de metoder och konstruktorer som Lombok skapar, eller lämna in det som ”delombok” gör av källkoden.',

  'java.theProgram': 'Programmet',
  'java.place': ' ({file}, rad {line})',
  'java.threw': '{caller} kastade {exception}{place}.',
  'java.endlessRecursion': '{caller} kastade StackOverflowError: en metod anropar sig själv i all oändlighet.',
  'java.needsMain':
    'Metoden anropades utan main, som kanske ska ge {variable} ett värde först, så en lärare behöver titta.',
  'java.mainNotStatic': 'main-metoden i {name} ska vara static.',
  'java.exits': '{caller} anropade System.exit{place}.',
  'java.waitsForInput': '{caller} väntar på inmatning från tangentbordet{place}. Läs in den i main i stället.',
  'java.needsScreen':
    '{caller} använder ett fönster, ett ljud eller JavaFX{place}, och rättningsprogrammet har ingen skärm: {exception}. Håll spelets regler skilda från dess grafiska gränssnitt.',
  'java.needsFile':
    '{caller} öppnar en fil som rättningsprogrammet inte har{place}: {exception}. Lägg den bland resurserna, och läs den med getResourceAsStream.',
  'java.endlessLoop': '{caller} kom inte till slutet inom {seconds, number} s. Leta efter en oändlig loop.',
  'java.outOfMemory': '{caller} använde upp allt minne.',
  'java.printsTooMuch': '{caller} skrev ut mer än 4 MB utan att komma till slutet.',
  'java.classTooLarge': '{caller} har en klass som är för stor för rättningsprogrammet.',
  'java.forbidden': '{caller} använder {what}{place}, vilket inte är tillåtet utanför sandlådan.',
  'java.tooSlow': 'Programmet är för långsamt: kontrollen tog mer än {seconds, number} s.',
  'java.froze': 'Programmet fick Java-processen att hänga sig, i två försök. En lärare behöver titta på det.',
  'java.endedProcess': 'Programmet avslutade Java-processen (status {status}) under den här kontrollen.',
  'java.garblesAnswers': 'Programmet skrev förbi System.out, in i det som rättningsprogrammet läser, och stoppades.',
  'java.notDriven': 'Rättningsprogrammet kunde inte köra {name}: {cause}',
  'java.notGradable': '{name} saknar {method} så som den deklareras i Gradable. Använd den filen oförändrad.',
};
