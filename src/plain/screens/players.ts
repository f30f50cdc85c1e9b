/** The first screen, a new player, and the lists of players and of the trash. */

import { textOf } from '../../../common/line-editing.ts';
import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { capitalised } from '../../../common/messages/formats.ts';
import type { CommandName } from '../../../common/messages/index.ts';
import { printable } from '../../../engines/characters.ts';
import { filterListings } from '../../../engines/players/listing.ts';
import { defaultName, nameKey } from '../../../engines/players/names.ts';
import { type NameScreen, type PlayersScreen, shownListings } from '../../state/features/players.ts';
import { languageCommands, numbered } from '../lists.ts';
import type { Session } from '../session.ts';
import { type Choice, type Command, command, type Reply, type Voice } from '../voice.ts';
import { indexIn, indexOfName, numberIn } from '../words.ts';

export function welcomeVoice(session: Session): Voice {
  const { welcome, spoken } = session.t;
  const open = (entry: (typeof WELCOME_ENTRIES)[number]): Reply =>
    session.select(WELCOME_ENTRIES.indexOf(entry)).done();
  // Programs rely on these three numbers, so the other entries are words.
  const choices = (['newPlayer', 'returning', 'quit'] as const).map((entry) => ({
    label: welcome.entries[entry].label,
    choose: () => open(entry),
  }));
  return {
    place: session.state.settings.language,
    announce: () => [
      welcome.question,
      ...numbered(choices.map(({ label }) => label)),
      session.isDue(spoken.alsoAtWelcome) && spoken.alsoAtWelcome,
    ],
    choices,
    commands: [
      ...languageCommands(session, WELCOME_ENTRIES.indexOf('language')),
      command('settings', () => open('settings')),
      { ...command('returning', () => open('returning')), isListed: false },
    ],
  };
}

export function newPlayerVoice(session: Session, { renaming }: NameScreen): Voice {
  const { t, state } = session;
  const question = renaming ? t.renaming.question(renaming.name) : t.newPlayer.question;
  const note = renaming ? t.renaming.note : t.newPlayer.orDefault(defaultName(state.listings.map(({ name }) => name)));
  const submit = (name: string): Reply =>
    session.submit(name).state.screen.kind === 'newPlayer' ? [...session.news(), question] : session.done();
  return {
    announce: () => [question],
    help: `${question} ${note}`,
    otherwise: submit,
    onEmptyLine: () => submit(''),
    takesAnyText: true,
  };
}

export function playersVoice(session: Session, { trash }: PlayersScreen): Voice {
  const { t, state } = session;
  // In the disk's order, not with the last player first, so that each keeps their number.
  const listings = filterListings(state.listings, textOf(state.line));
  const placeOf = (index: number): number => shownListings(state).indexOf(listings[index]);
  // A restored player leads back to the list. Programs rely on one who can't be opened leading to the first question.
  const choose = (index: number): Reply => {
    if (session.select(placeOf(index)).state.screen.kind !== 'players') return session.done();
    const news = session.news();
    session.press('escape');
    return news;
  };
  const keys = listings.map(({ name }) => nameKey(name));
  const shared = new Set(keys.toSorted().filter((key, index, sorted) => key === sorted[index - 1]));
  const labels = listings.map(({ name, file, save, deleted }, index) =>
    printable(
      save.ok && shared.has(keys[index])
        ? `${name}, ${t.spoken.namesake(save.value.totals.coins, file, deleted)}`
        : name,
    ),
  );
  const choices: Choice[] = [
    ...labels.map((label, index) => ({ label, choose: () => choose(index) })),
    {
      label: trash ? capitalised(t.keys.back) : t.welcome.entries.quit.label,
      choose: () => session.press('escape').done(),
    },
  ];
  const onListing = (name: CommandName, key: string): Command => ({
    name,
    key,
    run: (rest) => {
      const index = numberIn(rest) === null ? indexOfName(rest, labels) : indexIn(rest, listings.length);
      return index === null ? null : session.highlight(placeOf(index)).press(key).done();
    },
  });
  const find = (rest: string): Reply | null =>
    rest === '' ? null : session.press('/').input({ type: 'type', before: rest }).press('tab').done();
  const heading = (): string => {
    if (listings.length > 0) return trash ? t.spoken.whichToRestore : t.spoken.whichPlayer;
    if (textOf(state.line) !== '') return t.players.noMatch;
    return trash ? t.players.emptyTrash : t.cli.noPlayers;
  };
  const noteOn = (index: number): string => (listings[index]?.save.ok === false ? `, ${t.players.damaged}` : '');
  return {
    place: `${trash} ${state.listings.length} ${textOf(state.line)}`,
    announce: () => [heading(), ...numbered(choices.map(({ label }, index) => label + noteOn(index)))],
    choices,
    commands: [
      { name: 'findPlayer', key: '/', run: find },
      session.pressing('newPlayer', 'n'),
      onListing('renamePlayer', 'r'),
      onListing('deletePlayer', 'd'),
      session.pressing('trash', 't'),
    ],
  };
}
