/** None is a word that a game would print by itself. */
export const NAMES = ['Alva', 'Bosse', 'Cleo', 'Folke', 'Greta', 'Hugo', 'Iris', 'Ludvig', 'Maja', 'Otto'] as const;
