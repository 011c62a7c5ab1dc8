import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { inTime } from '../patience';

/** Posts JSON, at a fraction of what `fetch` would cost the load generator. */
export async function post<Answer>(url: string, body: object): Promise<Answer> {
  const sent = request(url, { method: 'POST', headers: { 'content-type': 'application/json' } });
  sent.end(JSON.stringify(body));
  const [response] = (await inTime(url, once(sent, 'response'))) as [IncomingMessage];
  const answer = await text(response);
  if ((response.statusCode ?? 500) >= 300) throw new Error(`${url} answered ${answer}`);
  return JSON.parse(answer) as Answer;
}
