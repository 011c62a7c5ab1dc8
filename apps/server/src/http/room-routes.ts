import { ROUTES, type ClaimTicket, type CreatedRoom, type SeatKey } from '@parlour/protocol';
import * as rules from '@parlour/room';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../limits';
import { BAD_TOKEN } from '../problems';
import { isValid } from '../rooms/audience';
import type { LiveRoom } from '../rooms/live-room';
import { hashOf, newSecret } from '../secrets';
import { bearerOf, bodyOf, mount, perform, refused, visit, visitAsMember } from './routing';
import type { HttpServices, Request } from './routing';

const NEW_ROOMS = { config: { rateLimit: { max: LIMITS.roomsAnHour, timeWindow: '1 hour' } } };
const JOINS = { config: { rateLimit: { max: LIMITS.joinsAMinute, timeWindow: '1 minute' } } };

/** Performs a command that issues a token, and gives the seat that it opens. */
async function seatKey(
  room: LiveRoom,
  decide: (
    state: rules.Room,
    tokenHash: string,
    situation: rules.Situation,
  ) => ReturnType<typeof rules.join>,
): Promise<SeatKey> {
  const token = newSecret();
  await perform(room, (state, situation) => decide(state, token.hash, situation));
  const seat = rules.memberWithToken(room.room, token.hash);
  if (seat === undefined) throw BAD_TOKEN;
  return { token: token.secret, seat };
}

export function roomRoutes(app: FastifyInstance, services: HttpServices): void {
  const { world, directory, addresses } = services;
  const linkTo = (request: Request, code: string): string =>
    `${addresses.publicOrigin(request.raw)}/r/${code}`;

  const createRoom = async (request: Request): Promise<CreatedRoom> => {
    const { game, name = null, settings } = bodyOf(request, ROUTES.createRoom.body);
    const choice = rules.choose(world.games, game, settings, null);
    if ('code' in choice) throw refused(choice);
    const token = newSecret();
    const founding = { game, name, settings: choice.settings, tokenHash: token.hash };
    const code = await directory.create(founding);
    const seat = name === null ? null : rules.FIRST_SEAT;
    return { code, url: linkTo(request, code), token: token.secret, seat };
  };

  const join = async (request: Request): Promise<SeatKey> => {
    const { room } = await visit(request, services);
    const { name } = bodyOf(request, ROUTES.join.body);
    return seatKey(room, (state, hash, situation) => rules.join(state, name, hash, situation));
  };

  const claim = async (request: Request): Promise<ClaimTicket> => {
    const { room } = await visit(request, services);
    const { seat } = bodyOf(request, ROUTES.claim.body);
    const token = newSecret();
    await perform(room, (state, situation) => rules.claim(state, seat, token.hash, situation));
    const made = room.room.claims.find(({ tokenHash }) => tokenHash === token.hash);
    if (!made) throw BAD_TOKEN;
    return { claim: made.id, word: made.word, token: token.secret };
  };

  const withdrawClaim = async (request: Request): Promise<void> => {
    // The token opens no seat yet, so the room is entered as a spectator would enter it.
    const { room } = await services.door.enter(
      request.params.code ?? '',
      null,
      addresses.clientOf(request.raw),
    );
    const hash = hashOf(bearerOf(request) ?? '');
    const unknown = await room.perform(
      (state) => rules.withdrawClaim(state, request.params.id ?? '', hash) ?? rules.NOT_A_MEMBER,
    );
    if (unknown) throw BAD_TOKEN;
  };

  const arrive = async (request: Request): Promise<SeatKey> => {
    const { room } = await visit(request, services);
    const offer = hashOf(bodyOf(request, ROUTES.arrive.body).secret);
    return seatKey(room, (state, hash, situation) => rules.arrive(state, offer, hash, situation));
  };

  mount(app, ROUTES.createRoom, createRoom, NEW_ROOMS);
  mount(app, ROUTES.join, join, JOINS);
  mount(app, ROUTES.claim, claim, JOINS);
  mount(app, ROUTES.withdrawClaim, withdrawClaim, JOINS);
  mount(app, ROUTES.arrive, arrive, JOINS);

  mount(app, ROUTES.view, async (request) => (await visit(request, services)).room.view());

  mount(app, ROUTES.link, async (request) => {
    const { room } = await visit(request, services);
    return addresses.linkTo(`/r/${room.room.code}`, request.raw);
  });

  mount(
    app,
    ROUTES.transfer,
    async (request) => {
      const { room, pass } = await visitAsMember(request, services);
      const { secret, hash } = newSecret();
      await perform(room, (state, situation) =>
        isValid(pass, state)
          ? rules.offerTransfer(pass.member, hash, situation)
          : rules.NOT_A_MEMBER,
      );
      // In the fragment, which browsers do not send, so it reaches no log.
      return { url: `${linkTo(request, room.room.code)}#move=${secret}` };
    },
    JOINS,
  );

  mount(app, ROUTES.deleteRoom, async (request) => {
    const { room, pass } = await visitAsMember(request, services);
    if (pass.member !== room.room.host) throw refused(rules.HOST_ONLY);
    await directory.delete(room.room.code);
  });
}
