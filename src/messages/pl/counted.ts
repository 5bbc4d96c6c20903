/** The noun after 1, after 2 to 4, after 5 to 21, and after a fraction, which is the genitive singular. */
type Forms = readonly [one: string, few: string, many: string, fraction: string];

/** Gives the ICU plural of the named value, as "3 karty". */
function noun(...[one, few, many, fraction]: Forms): (value: string) => string {
  return (value) => `{${value}, plural, one {# ${one}} few {# ${few}} many {# ${many}} other {# ${fraction}}}`;
}

// In the accusative, as after "ma".
export const points = noun('punkt', 'punkty', 'punktów', 'punktu');
export const cards = noun('kartę', 'karty', 'kart', 'karty');
export const rounds = noun('rundę', 'rundy', 'rund', 'rundy');
export const rolls = noun('rzut', 'rzuty', 'rzutów', 'rzutu');
export const times = noun('raz', 'razy', 'razy', 'raza');
export const sides = noun('ściankę', 'ścianki', 'ścianek', 'ścianki');
export const guesses = noun('zgadywanie', 'zgadywania', 'zgadywań', 'zgadywania');
export const files = noun('plik', 'pliki', 'plików', 'pliku');
export const errors = noun('błąd', 'błędy', 'błędów', 'błędu');
export const requirements = noun('wymaganie', 'wymagania', 'wymagań', 'wymagania');

// In the genitive, as after "z" and "około".
export const ofRequirements = noun('wymagania', 'wymagań', 'wymagań', 'wymagania');
export const ofTimes = noun('raza', 'razy', 'razy', 'raza');
export const ofFiles = noun('pliku', 'plików', 'plików', 'pliku');

// In the locative, as after "w", "po" and "o".
export const inRolls = noun('rzucie', 'rzutach', 'rzutach', 'rzutu');
export const inSides = noun('ściance', 'ściankach', 'ściankach', 'ścianki');
export const inRounds = noun('rundzie', 'rundach', 'rundach', 'rundy');
