import { expect, it, vi } from 'vitest';
import { Scratch } from '../../../testing/scratch';
import { forkInference } from './launch';
import { RemoteInference } from './remote-inference';

/** Stands in for the models: it answers with its process id, or misbehaves as the text says. */
const SCRIPT = `
process.on('message', ({ id, inputs: [text] }) => {
  if (text === 'crash') process.kill(process.pid, 'SIGKILL');
  else if (text === 'fail') process.send({ id, error: 'The weights are damaged.' });
  else if (text !== 'hang') process.send({ id, results: [Float64Array.of(process.pid)] });
});`;

function setUp(patience = { idleMs: 60_000, replyMs: 60_000 }) {
  const scratch = new Scratch({ 'models.cjs': SCRIPT });
  const remote = new RemoteInference(
    (listener) => forkInference(scratch.path('models.cjs'), scratch.root, listener),
    patience,
  );
  return { remote, pid: async () => (await remote.embed(['pid']))[0]![0]! };
}

it.each([
  ['crash', /stopped unexpectedly/],
  ['fail', /The weights are damaged/],
])('rejects every waiting call after a %s, and starts afresh', async (text, message) => {
  const { remote, pid } = setUp();
  const first = await pid();
  expect(await pid()).toBe(first);
  await Promise.all(['hang', text].map((input) => expect(remote.embed([input])).rejects.toThrow(message)));
  expect(await pid()).not.toBe(first);
});

it('gives up on a process that does not answer', async () => {
  const { remote } = setUp({ idleMs: 60_000, replyMs: 50 });
  await expect(remote.embed(['hang'])).rejects.toThrow('stopped answering');
});

it('cancels one call and leaves the others', async () => {
  const { remote, pid } = setUp();
  const controller = new AbortController();
  const [cancelled, other] = [remote.embed(['hang'], controller.signal), pid()];
  controller.abort();
  await expect(cancelled).rejects.toMatchObject({ code: 'cancelled' });
  expect(await other).toBeGreaterThan(0);
});

it('ends the process when it is idle', async () => {
  const first = await setUp({ idleMs: 10, replyMs: 60_000 }).pid();
  await vi.waitFor(() => expect(() => process.kill(first, 0)).toThrow(), { timeout: 20_000 });
});
