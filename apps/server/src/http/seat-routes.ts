import type { Decision } from '@parlour/engine';
import { ROUTES, type ClaimTicket, type Route, type SeatKey } from '@parlour/protocol';
import * as rules from '@parlour/room';
import type { FastifyInstance } from 'fastify';
import type { ZodType } from 'zod';
import { LIMITS } from '../limits';
import { BAD_TOKEN } from '../problems';
import { isValid } from '../rooms/audience';
import type { LiveRoom } from '../rooms/live-room';
import { hashOf, secretFor, type Secret } from '../secrets';
import { bearerOf, bodyOf, keyOf, limitOf, mount, perform, refused, roomLink } from './routing';
import { visitAsMember, type HttpServices, type Request } from './routing';

const JOINS = { config: { rateLimit: { max: LIMITS.joinsAMinute, timeWindow: '1 minute' } } };

/** One request for a secret: a seat's token, a claim's, or a move link. */
interface Issue<Body> {
  readonly live: LiveRoom;
  readonly secret: Secret;
  decide(room: rules.Room, body: Body, situation: rules.Situation): Decision<rules.RoomEvent>;
  /** Asked while the secret is alive, for a repeat too. */
  answer(room: rules.Room): object;
}

function seatKey(room: rules.Room, { secret, hash }: Secret): SeatKey {
  const seat = rules.memberWithToken(room, hash);
  if (seat === undefined) throw BAD_TOKEN;
  return { token: secret, seat };
}

function ticket(room: rules.Room, { secret, hash }: Secret, now: number): ClaimTicket {
  const made =
    room.claims.find(({ tokenHash }) => tokenHash === hash) ??
    rules.receiptFor(room, hash, now)?.claim;
  if (!made) throw BAD_TOKEN;
  return { claim: made.id, word: made.word, token: secret };
}

/** The ways into a seat. With a key, each can be sent again and again and happens once. */
export function seatRoutes(app: FastifyInstance, services: HttpServices): void {
  const { door, addresses } = services;
  const { time } = services.world;

  async function enter(request: Request, token: string | null): Promise<LiveRoom> {
    const address = addresses.clientOf(request.raw);
    return (await door.enter(request.params.code ?? '', token, address)).room;
  }

  /** The token to be issued is shown at the door, which lets a repeat in from a barred address. */
  async function knock(request: Request, purpose: string): Promise<[LiveRoom, Secret]> {
    const key = keyOf(request);
    const secret = secretFor(key, `${purpose} ${rules.readCode(request.params.code ?? '')}`);
    return [await enter(request, bearerOf(request) ?? (key && secret.secret)), secret];
  }

  function mountIssuing<Body>(
    route: Route & { readonly body: ZodType<Body> },
    begin: (request: Request) => Promise<Issue<Body>>,
  ): void {
    const limit = limitOf(app, LIMITS.joinsAMinute, '1 minute');
    mount(app, route, async (request, reply) => {
      const issue = await begin(request);
      const { live, secret } = issue;
      const keyed = keyOf(request) !== null;
      if (!rules.receiptFor(live.room, secret.hash, time.now())) {
        await limit(request, reply);
        const body = bodyOf(request, route.body);
        await perform(live, (room, situation) => {
          // Asked again in the room's queue, where the second of two that came at once finds it.
          if (rules.receiptFor(room, secret.hash, situation.now)) return null;
          const decision = issue.decide(room, body, situation);
          return keyed ? rules.withReceipt(decision, secret.hash, situation.now) : decision;
        });
      }
      if (rules.isAlive(live.room, secret.hash, time.now())) return issue.answer(live.room);
      throw keyed ? refused(rules.KEY_SPENT) : BAD_TOKEN;
    });
  }

  mountIssuing(ROUTES.join, async (request) => {
    const [live, secret] = await knock(request, 'seat');
    return {
      live,
      secret,
      decide: (room, { name }, situation) => rules.join(room, name, secret.hash, situation),
      answer: (room) => seatKey(room, secret),
    };
  });

  mountIssuing(ROUTES.claim, async (request) => {
    const [live, secret] = await knock(request, 'claim');
    return {
      live,
      secret,
      decide: (room, { seat }, situation) => rules.claim(room, seat, secret.hash, situation),
      answer: (room) => ticket(room, secret, time.now()),
    };
  });

  mountIssuing(ROUTES.arrive, async (request) => {
    const [live, secret] = await knock(request, 'arrival');
    return {
      live,
      secret,
      decide: (room, link, situation) =>
        rules.arrive(room, hashOf(link.secret), secret.hash, situation),
      answer: (room) => seatKey(room, secret),
    };
  });

  mountIssuing(ROUTES.transfer, async (request) => {
    const { room: live, pass } = await visitAsMember(request, services);
    const secret = secretFor(keyOf(request), `transfer ${pass.tokenHash}`);
    return {
      live,
      secret,
      decide: (room, _body, situation) =>
        isValid(pass, room)
          ? rules.offerTransfer(pass.member, secret.hash, situation)
          : rules.NOT_A_MEMBER,
      // In the fragment, which browsers do not send, so it reaches no log.
      answer: ({ code }) => ({ url: `${roomLink(request, services, code)}#move=${secret.secret}` }),
    };
  });

  const withdrawClaim = async (request: Request): Promise<void> => {
    const token = bearerOf(request);
    const live = await enter(request, token);
    const unknown = await live.perform(
      (room, situation) =>
        rules.withdrawClaim(room, request.params.id ?? '', hashOf(token ?? ''), situation) ??
        rules.NOT_A_MEMBER,
    );
    if (unknown) throw BAD_TOKEN;
  };
  mount(app, ROUTES.withdrawClaim, withdrawClaim, JOINS);
}
