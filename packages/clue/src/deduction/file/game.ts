import { fitsIn } from '@parlour/engine';
import { isRoom, isSuspect, isWeapon, SUSPECTS, type Card } from '../../cards';
import { CARDS_DEALT, ENVELOPE_SIZE } from '../../deck';
import { ENVELOPE } from '../../views';
import type { Fact, Holder, Position } from '../facts';
import type { CardReader } from './card-names';
import { Fields } from './fields';
import { quoted } from './problem';

const MOST_EVENTS = 2000;
const LONGEST_NAME = 80;
const LEAST_PLAYERS = 2;
const MOST_PLAYERS = SUSPECTS.length;

type Players = Position['players'];

/** A game on a cardboard board, as its file tells it. */
export interface WrittenGame {
  readonly players: Players;
  readonly hand: readonly Fact[];
  /** The facts that each event adds. */
  readonly events: readonly (readonly Fact[])[];
}

export function readGame(document: unknown, cardsNamed: CardReader): WrittenGame {
  const file = new Fields(document, 'the file', cardsNamed);
  file.allowOnly('players', 'me', 'hand', 'events');
  const players = readPlayers(file);
  const hand = readHand(file, players);
  const events = file.list('events');
  if (events.length > MOST_EVENTS) {
    throw file.problem(`there are ${events.length} events, and the limit is ${MOST_EVENTS}`);
  }
  return {
    players,
    hand,
    events: events.map((event, entry) =>
      readEvent(file.inner(event, `event ${entry + 1}`), entry, players),
    ),
  };
}

function sameName(one: string, other: string): boolean {
  return one.toUpperCase().toLowerCase() === other.toUpperCase().toLowerCase();
}

function readPlayers(file: Fields): Players {
  const listed = file.list('players');
  if (listed.length < LEAST_PLAYERS || listed.length > MOST_PLAYERS) {
    throw file.problem(
      `"players" must list ${LEAST_PLAYERS} to ${MOST_PLAYERS} players, not ${listed.length}`,
    );
  }
  const players: Players[number][] = [];
  for (const value of listed) {
    const player = file.inner(value, `player ${players.length + 1}`);
    const id = player.text('name');
    if (!fitsIn(id, LONGEST_NAME))
      throw player.problem(`the name is over ${LONGEST_NAME} characters`);
    if (sameName(id, ENVELOPE)) throw player.problem('the name cannot be "envelope"');
    if (players.some((other) => sameName(other.id, id))) {
      throw player.problem(`the name ${quoted(id)} is an earlier player's too`);
    }
    const count = player.get('cards');
    const cards = typeof count === 'string' || typeof count === 'number' ? Number(count) : NaN;
    if (!Number.isInteger(cards) || cards < 1) {
      throw player.problem('"cards" must be how many cards they hold, a whole number from 1');
    }
    players.push({ id, cards });
  }
  const total = players.reduce((sum, { cards }) => sum + cards, 0);
  if (total !== CARDS_DEALT)
    throw file.problem(`the players hold ${total} cards, but ${CARDS_DEALT} are dealt`);
  return players;
}

function playerIn(
  fields: Fields,
  name: string,
  players: Players,
  value = fields.get(name),
): Holder {
  const typed = fields.text(name, value);
  const player = players.find(({ id }) => sameName(id, typed));
  if (!player) throw fields.problem(`${quoted(typed)} in "${name}" is not one of the players`);
  return player.id;
}

function readHand(file: Fields, players: Players): Fact[] {
  const holder = file.has('me') ? playerIn(file, 'me', players) : null;
  const hand = file.has('hand') ? file.cards('hand') : [];
  if (hand.length === 0) return [];
  if (holder === null) throw file.problem('"hand" needs "me", to say whose it is');
  const size = players.find(({ id }) => id === holder)?.cards;
  if (hand.length !== size) {
    throw file.problem(`"hand" has ${hand.length} cards, but ${quoted(holder)} holds ${size}`);
  }
  return hand.map((card) => ({ type: 'has', holder, card }));
}

function readEvent(event: Fields, entry: number, players: Players): Fact[] {
  const type = event.text('type').normalize('NFKC').toLowerCase().replace(/\.$/, '');
  if (type === 'suggestion') return readSuggestion(event, entry, players);
  if (type === 'accusation') {
    if (event.has('correct') && event.get('correct') !== false) {
      throw event.problem('"correct" can only be false: a right accusation ends the game');
    }
    return [
      { type: 'accused-wrongly', entry, by: playerIn(event, 'by', players), cards: trioIn(event) },
    ];
  }
  if (type === 'has' || type === 'lacks') {
    const ofEnvelope = sameName(event.text('player'), ENVELOPE);
    const holder = ofEnvelope ? ENVELOPE : playerIn(event, 'player', players);
    return [{ type, holder, card: event.card('card') }];
  }
  throw event.problem(`"type" must be suggestion, accusation, has or lacks, not ${quoted(type)}`);
}

function trioIn(event: Fields): Card[] {
  const cards = event.cards('cards');
  const hasEachKind = [isSuspect, isWeapon, isRoom].every((kind) => cards.some(kind));
  if (hasEachKind && cards.length === ENVELOPE_SIZE) return cards;
  throw event.problem('"cards" must be one suspect, one weapon and one room');
}

function readSuggestion(event: Fields, entry: number, players: Players): Fact[] {
  event.allowOnly('type', 'by', 'cards', 'passed', 'shownBy', 'shown', 'alsoShownBy');
  const by = playerIn(event, 'by', players);
  const cards = trioIn(event);
  const listed = (name: string): Holder[] => [
    ...new Set(event.list(name).map((value) => playerIn(event, name, players, value))),
  ];
  const passed = listed('passed');
  const first = event.has('shownBy') ? [playerIn(event, 'shownBy', players)] : [];
  const showers = [...first, ...(event.has('alsoShownBy') ? listed('alsoShownBy') : [])];
  if ([...passed, ...showers].includes(by)) {
    throw event.problem(`${quoted(by)} cannot answer their own suggestion`);
  }
  const facts = [
    ...passed.map((holder): Fact => ({ type: 'passed', entry, holder, by, cards })),
    ...showers.map((holder): Fact => ({ type: 'showed', entry, holder, by, cards })),
  ];
  if (!event.has('shown')) return facts;

  const card = event.card('shown');
  const [holder] = first;
  if (holder === undefined) throw event.problem('"shown" needs "shownBy", to say who showed it');
  if (!cards.includes(card)) throw event.problem(`the card shown, ${card}, was not suggested`);
  return [...facts, { type: 'shown', entry, holder, card }];
}
