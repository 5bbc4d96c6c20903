import type { Translation } from '../catalogue';
import type { LAUNCH } from '../en/launch';

export const LAUNCH_PL: Translation<typeof LAUNCH> = {
  'launch.heading': 'Nie udało się otworzyć sędziego',
  'launch.missing': 'W wywołaniu brakuje pola {name}. Otwórz laboratorium z linku w swoim kursie.',
  'launch.unregistered':
    'Wystawca {issuer} z identyfikatorem klienta {client} nie jest zarejestrowany u tego sędziego. Zgłoś to prowadzącemu.',
  'launch.state': 'Parametr state wywołania jest nieznany lub wygasł. Otwórz link w kursie jeszcze raz.',
  'launch.declined': 'Platforma odrzuciła wywołanie: {cause}. Zaloguj się na niej i otwórz link jeszcze raz.',
  'launch.noKeys': 'Nie udało się pobrać kluczy platformy ({cause}). Spróbuj ponownie za minutę.',
  'launch.signature': 'Podpis wywołania nie pochodzi od platformy. Zgłoś to prowadzącemu.',
  'launch.issuer': 'Wystawcą wywołania nie jest platforma, która je rozpoczęła. Zgłoś to prowadzącemu.',
  'launch.audience': 'Wywołanie jest przeznaczone dla innego narzędzia. Zgłoś to prowadzącemu.',
  'launch.deployment':
    'Wdrożenie (deployment) {deployment} nie jest zarejestrowane u tego sędziego. Zgłoś to prowadzącemu.',
  'launch.expired': 'Wywołanie wygasło albo zegar jednego z serwerów źle chodzi. Otwórz link w kursie jeszcze raz.',
  'launch.nonce': 'Parametr nonce wywołania nie pasuje do parametru state. Otwórz link w kursie jeszcze raz.',
  'launch.replayed': 'Parametr nonce wywołania został już użyty. Otwórz link w kursie jeszcze raz.',
  'launch.kind': 'Komunikat jest typu {kind}, a sędzia przyjmuje tylko zwykły link LTI 1.3.0.',
  'launch.role': 'Nie masz w tym kursie roli studenta, prowadzącego ani asystenta.',
  'launch.notSetUp': 'To laboratorium nie jest jeszcze przygotowane. Najpierw link musi otworzyć prowadzący.',
  'launch.noAssignment': 'Link wskazuje zadanie {id}, które nie istnieje. Zgłoś to prowadzącemu.',
  'launch.noLab': 'Link wskazuje laboratorium {lab}, a dostępne są: {labs}.',
  'launch.otherCourse':
    'Zadanie wskazane w linku należy do innego kursu. Prowadzący może usunąć z linku parametr „assignment”, aby powstało nowe.',
  'launch.inUse':
    'Zadanie wskazane w linku ma już arkusz ocen, oddane prace lub link dla studentów, więc żaden kurs nie może go przejąć. Prowadzący może usunąć z linku parametr „assignment”, aby powstało nowe.',
  'launch.trouble': 'Nie udało się: {cause}',

  'register.badLink': 'Ten link rejestracyjny został już użyty, wygasł lub jest niepełny. Poproś o nowy.',
  'register.notFromPlatform':
    'Nie otwieraj tego linku samodzielnie. Wklej go w Moodle jako adres URL narzędzia na stronie zarządzania narzędziami.',
  'register.failed': 'Rejestracja się nie powiodła, a linku można użyć ponownie. {cause}',
};
