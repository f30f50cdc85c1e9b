import { partsOf, weekdayOf } from '../../../engines/daily/dates.ts';
import type * as english from '../en/daily.ts';
import { capitalised, SPANISH } from '../formats.ts';

const MONTHS = 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' ');
const WEEKDAYS = 'Lunes Martes Miércoles Jueves Viernes Sábado Domingo'.split(' ');

export const daily: typeof english.daily = {
  title: 'Partidas del día',
  date: (day) => `${WEEKDAYS[weekdayOf(day)]} ${partsOf(day)[2]} de ${MONTHS[partsOf(day)[1] - 1]}`,
  month: (day) => capitalised(`${MONTHS[partsOf(day)[1] - 1]} de ${partsOf(day)[0]}`),
  weekdays: WEEKDAYS.map((name) => name.slice(0, 2)),
  today: 'hoy',
  toPlay: 'Por jugar',
  left: (games) => `Hoy: ${SPANISH.listed(games)}`,
  waiting: 'Continuar',
  results: { won: 'Resuelta', lost: 'Sin resolver' },
  board: (level, grade) => `Nivel ${level}, ${grade.toLowerCase()}. No hay que adivinar.`,
  secret: 'El mismo secreto para todos.',
  run: 'Días seguidos',
  bestRun: 'Mejor serie',
  legend: '✓ las dos resueltas  ● jugado\n… a medias',
};

export const dailySayings: typeof english.dailySayings = {
  dayNotYet: () => 'Las partidas de ese día todavía no están disponibles.',
  firstAttemptCounts: () => 'Solo cuenta la primera vez. Si sales, se guarda aunque cambie el día.',
  earlierDay: () => 'Puedes jugar los días anteriores, pero no suman días seguidos.',
};
