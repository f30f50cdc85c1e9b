import type { statistics as english } from '../en/statistics.ts';
import { SPANISH } from '../formats.ts';

export const statistics: typeof english = {
  title: 'Estadísticas',
  tabs: { voltorb: 'Giravoltorb', toque: 'Toque y Fama', rpsls: 'Piedra, papel…', ranking: 'Clasificación' },
  totals: 'Totales',
  roundsPlayed: 'Rondas jugadas',
  roundsWon: 'Rondas ganadas',
  winRate: 'Victorias',
  assisted: 'Con entrenador',
  currentLevel: 'Nivel actual',
  level: 'Nivel',
  byLevel: 'Victorias por nivel',
  recentCoins: 'Monedas de las últimas rondas',
  best: (coins) => `máximo ${SPANISH.number(coins)}`,
  nothingYet: 'Termina una ronda y aparecerá aquí.',
  attempts: 'Solitarios según los intentos',
  solved: 'Resueltos',
  averageAttempts: 'Promedio de intentos',
  givenUp: 'Abandonados',
  duels: 'Duelos',
  wonAndLost: 'ganados–perdidos',
  hands: 'Tus manos',
  use: 'Uso',
  results: ['Ganadas', 'Perdidas', 'Empates'],
  matchesWon: 'Partidas ganadas',
  matchesLost: 'Partidas perdidas',
};
