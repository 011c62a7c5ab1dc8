import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type AddressInfo, type Socket } from 'node:net';

/**
 * A second way into the server, on loopback, for the tunnel alone. Its headers count because of the
 * port that they came to: the usual one takes connections from loopback too, through any proxy.
 */
export class TunnelEntrance {
  private readonly sockets = new WeakSet<Socket>();
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true });

  admitted(socket: Socket): boolean {
    return this.sockets.has(socket);
  }

  /** Gives its port. */
  async open(http: HttpServer): Promise<number> {
    this.server.on('connection', (socket) => {
      this.sockets.add(socket);
      http.emit('connection', socket);
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  close(): void {
    this.server.close();
  }
}
