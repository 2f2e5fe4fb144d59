// A socket of events that comes back by itself, from where it left off.

import type { EventPage, PlayerEvent } from '../generated/view.js';
import type { ServerError } from './error.js';
import { address, type Connection, pause } from './transport.js';

export interface ListenOptions {
  /** The cursor of the last event that you have. Default: start with all that the server has kept. */
  after?: number;
  /** Called if events were lost, by being away too long. Read the character and their activities again. */
  onMissed?: () => void;
  /** Called once if the token stops working, which ends the listening. */
  onEnd?: (error: ServerError) => void;
  /** Default: the global one. Node 20 has none, and takes that of the package `ws`. */
  WebSocket?: typeof WebSocket;
}

/** `probe` asks over HTTP, since a browser is never told why a socket was refused. */
export function listen(
  connection: Connection,
  probe: () => Promise<unknown>,
  listener: (event: PlayerEvent) => void,
  { after, onMissed, onEnd, WebSocket: Socket = globalThis.WebSocket }: ListenOptions,
): () => void {
  if (!(Socket as unknown))
    throw new TypeError('there is no WebSocket here; give one as the option `WebSocket`');
  let [socket, tries, isStopped]: [WebSocket | undefined, number, boolean] = [undefined, 0, false];

  const hear = ({ data }: MessageEvent<string>): void => {
    const page = JSON.parse(data) as EventPage;
    [after, tries] = [page.cursor, 0];
    if (page.missed) shield(() => onMissed?.());
    for (const event of page.events) if (!isStopped) shield(() => listener(event));
  };
  const reopen = async (): Promise<void> => {
    await pause(tries++);
    const refusal = isStopped
      ? undefined
      : await probe().then(
          () => undefined,
          (error: unknown) => error as ServerError,
        );
    if (isStopped) return;
    if (refusal?.code === 'unauthorized') onEnd?.(refusal);
    else open();
  };
  const open = (): void => {
    const url = address(connection, after === undefined ? '/api/events' : `/api/events?after=${after}`);
    socket = new Socket(url.href.replace(/^http/, 'ws'), ['fateloom', `bearer.${connection.token}`]);
    socket.onmessage = hear;
    // A close always follows.
    socket.onerror = () => undefined;
    socket.onclose = () => void (isStopped || reopen());
  };

  open();
  return () => {
    isStopped = true;
    socket?.close();
  };
}

/** What a listener throws is reported as uncaught, and costs no later event. */
function shield(call: () => void): void {
  try {
    call();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
