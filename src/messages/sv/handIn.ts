import type { Translation } from '../catalogue';
import type { HAND_IN } from '../en/handIn';

export const HAND_IN_SV: Translation<typeof HAND_IN> = {
  verbatim: '{text}',
  'handIn.noJava': 'Det finns ingen .java-fil i mappen.',
  'handIn.noLab':
    'Här finns varken tärningslabbens Die eller Player, eller någon klass med sköldpaddslabbens fem metoder.',
  'handIn.notAttempted': 'Den här frivilliga delen är inte gjord.',
  'handIn.byHand': 'Det här bedömer läraren.',
  'handIn.fixFirst': 'Något annat måste rättas först.',
  'handIn.graderFailed':
    'Här blev det fel i själva rättningsprogrammet ({cause}). Det säger inget om arbetet: en lärare behöver titta.',
  'handIn.graderStopped': 'Rättningsprogrammet kunde inte köra klart: {cause}',
  'handIn.otherLab': 'Det här ser ut att vara {lab, select, dice {tärningslabben} other {sköldpaddslabben}}.',
  'handIn.tooLarge': 'Inlämningen har över 1 000 Java-filer eller 8 MB Java, och lästes inte. Lämna bara in labben.',
  'handIn.noClass': '{file} deklarerar ingen klass.',
  'handIn.onlyCompiled': 'Det finns kompilerade .class-filer, men ingen .java-fil.',
  'handIn.onlyOthers': 'Det finns ingen .java-fil, bara {paths}{more, plural, =0 {} other { med flera}}.',
  'handIn.lastAttempt': 'Av {count} inlämningar rättades den senaste.',
  'handIn.lastVersion': 'Version {version}, den senaste, rättades.',
  'handIn.withEarlier':
    'Den här inlämningen saknar {files}, och rättades tillsammans med {count, plural, one {den filen} other {de filerna}} från en tidigare inlämning.',
  'handIn.teacherSays': 'Lärarens kommentar: {comment}',
  'handIn.teacherSaysOf': 'Lärarens kommentar till {subject}: {comment}',
  'handIn.teacherSaysOfLine': 'Lärarens kommentar till {file}, rad {line}: {comment}',
  'handIn.sharedWith': 'Det här är arbetet som du har gjort tillsammans med {name}.',
  'handIn.nothing': 'Ingenting har lämnats in.',
  'handIn.severalSolutions': 'Här finns flera lösningar, som rättades som en enda students. Skicka en student i taget.',
  'handIn.looseFirst':
    '{files} lästes inte: det finns {count, plural, one {en fil} other {filer}} med samma namn utanför zip-filen.',
  'handIn.newerInZip':
    '{files} lästes inte: zip-filen har {count, plural, one {en nyare fil} other {nyare filer}} med samma namn.',
  'handIn.otherCopies':
    'Med kopiorna som inte lästes skulle ytterligare {count, plural, one {# krav bli uppfyllt} other {# krav bli uppfyllda}}. Skicka bara de kopior som ska gälla.',
  'handIn.codePage':
    'All text var inte Unicode. {file}{others, plural, =0 {} one { och # fil till} other { och # filer till}} lästes som {codePage}. Om bokstäverna ser fel ut, spara filerna som UTF-8.',
  'handIn.codePageOfZip':
    'Namnen i en zip-fil var inte Unicode, och lästes som {codePage}. Om bokstäverna ser fel ut, skicka filerna utan zip.',
  'unread.file': '{path} lästes inte: {reason}.',
  'unread.more': 'Ytterligare {count, plural, one {# fil} other {# filer}} lästes inte.',
  'unread.link': 'det är en länk',
  'unread.otherArchive': 'bara zip-arkiv går att öppna',
  'unread.brokenZip': 'filen är skadad, eller ingen zip-fil',
  'unread.damaged': 'filen är skadad',
  'unread.locked': 'filen är låst med lösenord',
  'unread.method':
    'filen är packad med {method}. Packa upp zip-filen och lämna in innehållet, eller packa bara Java-filerna',
  'unread.unusualMethod': 'en ovanlig metod',
  'unread.largeSource': 'filen är större än 1 MB',
  'unread.muchJavaInZip': 'den innehåller mer än {megabytes} MB Java',
  'unread.muchJava': 'inlämningen har mer än {megabytes} MB Java',
  'unread.deepZips': 'den har zip-filer i varandra i mer än {depth} nivåer',
  'unread.largeResources': 'resurserna är större än {megabytes} MB',
  'unread.largeArchives': 'arkiven är större än {megabytes} MB',
  'unread.manyFiles': 'den innehåller mer än {count, number} filer',
  'unread.manyHiddenFiles': 'den innehåller mer än {count, number} filer, dolda inräknade',
  'copy.class': '{name} i {file}',
  'copy.taken': '{title}: {taken} användes, inte {others}. En lärare kan välja en annan med --choose.',
  'copy.changesMark': 'Valet av kopia påverkar betyget. Med --choose "{place}" gäller att {changes}.',
  'copy.wouldPass': 'ytterligare {count, number} krav uppfylls ({names})',
  'copy.wouldFail': '{count, number} krav inte längre uppfylls ({names})',
};
