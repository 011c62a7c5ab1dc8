import { ROUTES, type CreatedRoom, type Glance } from '@parlour/protocol';
import * as rules from '@parlour/room';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { RoomNotFound } from '../errors';
import { LIMITS } from '../limits';
import type { NewRoom } from '../rooms/directory';
import { bearerOf, bodyOf, keyOf, limitOf, mount, refused, roomLink } from './routing';
import { visit, visitAsMember, type HttpServices, type Request } from './routing';

const GLANCES = { config: { rateLimit: { max: LIMITS.glancesAMinute, timeWindow: '1 minute' } } };

/** Between games a table waits for its host for ever, which matters only if somebody is there. */
function waitsFor(member: rules.MemberId, isHost: boolean, room: rules.RoomView): boolean {
  const awaited = room.waitingFor.includes(member) || (isHost && room.waitingForHost);
  const company = room.seats.some(({ id, online, bot }) => online && !bot && id !== member);
  return awaited && (company || room.status === 'playing');
}

export function roomRoutes(app: FastifyInstance, services: HttpServices): void {
  const { world, directory, peephole, addresses } = services;
  const limitNewRooms = limitOf(app, LIMITS.roomsAnHour, '1 hour');

  const answerFor = (request: Request, made: NewRoom, member: rules.MemberId): CreatedRoom => ({
    code: made.code,
    url: roomLink(request, services, made.code),
    token: made.token.secret,
    seat: member === rules.SEATLESS ? null : member,
  });

  const answerAgain = async (request: Request, made: NewRoom): Promise<CreatedRoom> => {
    const live = await directory.open(made.code).catch((error: unknown) => {
      throw error instanceof RoomNotFound ? refused(rules.KEY_SPENT) : error;
    });
    const member = rules.memberWithToken(live.room, made.token.hash);
    if (member === undefined) throw refused(rules.KEY_SPENT);
    return answerFor(request, made, member);
  };

  const createRoom = async (request: Request, reply: FastifyReply): Promise<CreatedRoom> => {
    const key = keyOf(request);
    const earlier = await directory.madeWith(key);
    if (earlier) return answerAgain(request, earlier);

    await limitNewRooms(request, reply);
    const { game, name = null, settings } = bodyOf(request, ROUTES.createRoom.body);
    const choice = rules.choose(world.games, game, settings, null);
    if ('code' in choice) throw refused(choice);
    const made = await directory.create({ game, name, settings: choice.settings }, key);
    if (made.repeated) return answerAgain(request, made);
    return answerFor(request, made, name === null ? rules.SEATLESS : rules.FIRST_SEAT);
  };

  const glance = async (request: Request): Promise<Glance> => {
    const { room: live, pass } = await peephole.enter(
      request.params.code ?? '',
      bearerOf(request),
      addresses.clientOf(request.raw),
    );
    const { room } = live.view();
    return {
      game: room.game,
      names: room.seats.map(({ name }) => name),
      waitsForYou: pass !== null && waitsFor(pass.member, pass.member === live.room.host, room),
    };
  };

  mount(app, ROUTES.createRoom, createRoom);
  mount(app, ROUTES.glance, glance, GLANCES);

  mount(app, ROUTES.view, async (request) => (await visit(request, services)).room.view());

  mount(app, ROUTES.link, async (request) => {
    const { room } = await visit(request, services);
    return addresses.linkTo(`/r/${room.room.code}`, request.raw);
  });

  mount(app, ROUTES.deleteRoom, async (request) => {
    const { room, pass } = await visitAsMember(request, services);
    if (pass.member !== room.room.host) throw refused(rules.HOST_ONLY);
    await directory.delete(room.room.code);
  });
}
