import type { Dispatcher } from 'undici';
import type { Dial } from './dispatcher.ts';
import { firstOf, type Headers } from './headers.ts';
import { faultOf, type HttpOutcome, tooLarge } from './outcome.ts';
import { unpacked } from './unpack.ts';

export interface Request {
  path: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  /** A body of more than this, packed or unpacked, is a fault. */
  maxBytes: number;
  /** How many bytes of this reply's body to read before hanging up. By default, all. */
  wanted?(status: number, headers: Headers): number;
}

/** An unwanted body that is this small and this prompt costs less than a new connection. */
const DRAIN_BYTES = 64 * 1024;
const DRAIN_MS = 250;

/** One kept-alive connection that carries one exchange at a time. It has one timer, and makes no streams. */
export class Connection {
  #line: { dispatcher: Dispatcher; hangUp: AbortController; wasClosed: boolean } | undefined;
  #exchange: Exchange | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly dial: Dial,
    private readonly origin: string,
    /** For a whole exchange, so that a trickled body is caught too. */
    private readonly timeout: number,
  ) {}

  get isOpen(): boolean {
    return this.#line?.wasClosed === false;
  }

  /** Never rejects. */
  send(request: Request): Promise<HttpOutcome> {
    const dispatcher = (this.isOpen && this.#line?.dispatcher) || this.#redial();
    const { path, method, headers, body } = request;
    this.#timer = this.#timer?.refresh() ?? setTimeout(() => this.#expire(), this.timeout).unref();
    return new Promise((resolve) => {
      this.#exchange = new Exchange(request, (outcome, reusable) => {
        this.#exchange = undefined;
        if (!reusable || ('headers' in outcome && /close/i.test(firstOf(outcome.headers.connection) ?? '')))
          this.#hangUp();
        resolve(outcome);
      });
      dispatcher.dispatch({ origin: this.origin, path, method, headers, body, reset: false }, this.#exchange);
    });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#exchange?.fail({ fault: 'the run was stopped', kind: 'lasting' });
    this.#hangUp();
  }

  /** undici would reconnect by itself, but each of its sockets leaves a listener on the signal for good. */
  #redial(): Dispatcher {
    this.#hangUp();
    const hangUp = new AbortController();
    const line = { dispatcher: this.dial(this.origin, hangUp.signal), hangUp, wasClosed: false };
    this.#line = line;
    return line.dispatcher.once('disconnect', () => {
      line.wasClosed = true;
    });
  }

  #expire(): void {
    this.#exchange?.fail({ fault: `no complete answer within ${this.timeout / 1000} s`, kind: 'timeout' });
  }

  #hangUp(): void {
    const line = this.#line;
    this.#line = undefined;
    // This may be called from inside undici's parser, which must be left to return first.
    queueMicrotask(() => {
      line?.dispatcher.destroy(() => {});
      line?.hangUp.abort();
    });
  }
}

class Exchange implements Dispatcher.DispatchHandler {
  #status = 0;
  #headers: Headers = {};
  #wanted = Number.POSITIVE_INFINITY;
  #chunks: Buffer[] = [];
  #received = 0;
  #drainTimer: NodeJS.Timeout | undefined;
  #done = false;

  constructor(
    private readonly request: Request,
    private readonly settle: (outcome: HttpOutcome, reusable: boolean) => void,
  ) {}

  /** undici tells its two handler styles apart by this method. */
  onRequestStart(): void {}

  onResponseStart(_controller: unknown, status: number, headers: Headers): void {
    if (status < 200 || this.#done) return;
    this.#status = status;
    this.#headers = headers;
    if (status === 304 || this.request.method === 'HEAD') {
      this.#wanted = 0;
      return;
    }
    this.#wanted = this.request.wanted?.(status, headers) ?? this.#wanted;
    const length = Number(headers['content-length']);
    if (this.#wanted > 0) {
      if (Math.min(length, this.#wanted) > this.request.maxBytes) this.fail(tooLarge(this.request.maxBytes));
    } else if (length > DRAIN_BYTES) this.#reply(false);
    else this.#drainTimer = setTimeout(() => this.#reply(false), DRAIN_MS);
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    this.#received += chunk.length;
    if (this.#wanted > 0) this.#chunks.push(chunk);
    if (this.#received > (this.#wanted || DRAIN_BYTES)) this.#reply(false);
    else if (this.#wanted > 0 && this.#received > this.request.maxBytes) this.fail(tooLarge(this.request.maxBytes));
  }

  onResponseEnd(): void {
    this.#reply(true);
  }

  onResponseError(_controller: unknown, error: Error): void {
    if (!this.#done) this.fail(faultOf(error));
  }

  /** Once the headers are in, what becomes of an unwanted body doesn't matter. */
  fail(fault: HttpOutcome): void {
    if (this.#wanted === 0) this.#reply(false);
    else this.#finish(fault, false);
  }

  #reply(ended: boolean): void {
    if (this.#done) return;
    // Cut at one place however the chunks fell. The extra byte shows that there was more.
    const size = Math.min(this.#received, this.#wanted + 1);
    const bytes =
      this.#chunks.length > 1 ? Buffer.concat(this.#chunks, size) : (this.#chunks[0]?.subarray(0, size) ?? NO_BYTES);
    const reply = { status: this.#status, headers: this.#headers, bytes, partial: !ended || this.#wanted === 0 };
    this.#finish(unpacked(reply, this.request.maxBytes), ended);
  }

  #finish(outcome: HttpOutcome, reusable: boolean): void {
    if (this.#done) return;
    this.#done = true;
    this.#chunks = [];
    clearTimeout(this.#drainTimer);
    this.settle(outcome, reusable);
  }
}

const NO_BYTES = Buffer.alloc(0);
