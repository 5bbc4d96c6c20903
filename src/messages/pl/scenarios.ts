import type { Translation } from '../catalogue';
import type { SCENARIOS } from '../en/scenarios';
import { rounds } from './counted';

export const SCENARIOS_PL: Translation<typeof SCENARIOS> = {
  'scenarios.absent': 'Żadna klasa nie implementuje {rules}.',
  'scenarios.right': 'We wszystkich {count} scenariuszach gra jest zgodna z treścią zadania.',
  'scenarios.wrong': 'Błąd występuje w {wrong} z {count} scenariuszy, najpierw w {name}. {fault}',
  'scenarios.ruling': 'Scenariusz {name}. {departure}',
  'scenarios.returns': 'Po {calls} wywołanie {call} powinno zwrócić {expected}, a zwraca {actual}.',
  'scenarios.goesOn': 'Po {calls} gra powinna być wygrana, ale winner() nie zwraca żadnego gracza.',
  'scenarios.endsEarly': 'Po {calls} gra powinna trwać dalej, ale winner() zwraca gracza.',
  'scenarios.ruleGuess': 'Trafienie daje jeden punkt, a pudło niczego nie zmienia.',
  'scenarios.ruleRounds': `Gra trwa dokładnie ${rounds('rounds')}.`,
  'scenarios.ruleGoal': 'Wygrywa ten, kto pierwszy zapisze sobie co najmniej {goal} punktów.',
  'scenarios.ruleOver': 'Po zakończeniu gry żaden ruch nie jest dozwolony.',
  'scenarios.ruleRollFirst': 'Nie można jeszcze spasować, bo tura zaczyna się od rzutu.',
  'scenarios.ruleRefused': 'Odrzucony ruch niczego nie zmienia.',
  'scenarios.ruleHold': 'Gdy gracz pasuje, pula jest dodawana do jego punktów i zerowana, a kolejka przechodzi dalej.',
  'scenarios.ruleRoll': 'Wynik od 2 do 6 trafia do puli i ten sam gracz wybiera ponownie.',
  'scenarios.ruleOne': 'Jedynka zeruje tylko pulę, a kolejka przechodzi dalej.',
  'scenarios.rulingOnGuess':
    'Treść zadania tego nie rozstrzyga. Sędzia przyjmuje, że liczba, której nie ma na kostce, jest odrzucana i nie zużywa rundy.',
  'scenarios.rulingOnPot':
    'Treść zadania tego nie rozstrzyga. Sędzia przyjmuje, że pula wystarczająca do celu daje wygraną dopiero po spasowaniu.',
};
