import type { Translation } from '../catalogue';
import type { SCENARIOS } from '../en/scenarios';

export const SCENARIOS_SV: Translation<typeof SCENARIOS> = {
  'scenarios.absent': 'Ingen klass implementerar {rules}.',
  'scenarios.right': 'Alla {count} scenarier följer uppgiften.',
  'scenarios.wrong': '{wrong} av {count} scenarier går fel, först {name}. {fault}',
  'scenarios.ruling': 'Scenariot {name}. {departure}',
  'scenarios.returns': 'Efter {calls} ska anropet {call} returnera {expected}, men det returnerar {actual}.',
  'scenarios.goesOn': 'Efter {calls} ska spelet vara vunnet, men winner() returnerar ingen spelare.',
  'scenarios.endsEarly': 'Efter {calls} ska spelet fortsätta, men winner() returnerar en spelare.',
  'scenarios.ruleGuess': 'Rätt gissning ger en poäng, och fel gissning ändrar ingenting.',
  'scenarios.ruleRounds': 'Spelet har exakt {rounds, plural, one {# omgång} other {# omgångar}}.',
  'scenarios.ruleGoal': 'Den som först når en totalpoäng på minst {goal} vinner.',
  'scenarios.ruleOver': 'Ingenting är tillåtet när spelet är slut.',
  'scenarios.ruleRollFirst': 'Det går inte att stanna än, eftersom en tur börjar med ett slag.',
  'scenarios.ruleRefused': 'Ett drag som avvisas ändrar ingenting.',
  'scenarios.ruleHold': 'När spelaren stannar läggs potten till poängen, potten töms och turen går vidare.',
  'scenarios.ruleRoll': 'Ett slag på 2 till 6 läggs i potten, och samma spelare får välja igen.',
  'scenarios.ruleOne': 'En etta tömmer bara potten, och turen går vidare.',
  'scenarios.rulingOnGuess':
    'Uppgiften lämnar det här öppet. Domarens regel är att en gissning som tärningen inte kan visa avvisas och inte kostar någon omgång.',
  'scenarios.rulingOnPot':
    'Uppgiften lämnar det här öppet. Domarens regel är att en pott som räcker till målet vinner först när spelaren stannar.',
};
