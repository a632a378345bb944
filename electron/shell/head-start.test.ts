import { expect, it } from 'vitest';
import type { Method } from '@shared/api';
import { HeadStart } from './head-start';

const VALUES: Partial<Record<Method, unknown>> = { openRoot: { root: '/real' }, unfinishedOptions: { catchUp: true } };
const SCAN = { meanwhile: true, catchUp: true, root: '/real' };

function setUp() {
  const made: Method[] = [];
  const headStart = new HeadStart((method) => {
    made.push(method);
    return Promise.resolve({ ok: true, value: VALUES[method] ?? made.length });
  });
  return { made, headStart };
}

it('gives the window the scan that began before it asked, once', async () => {
  const { made, headStart } = setUp();
  await headStart.open('/link');
  await headStart.call('openRoot', { root: '/link' });
  await headStart.call('scan', SCAN);
  expect(made).toEqual(['openRoot', 'unfinishedOptions', 'history', 'scan']);
  await headStart.call('scan', SCAN);
  await headStart.call('history', { root: '/real' });
  expect(made.slice(4)).toEqual(['scan', 'history']);
});

it('keeps nothing once the window turns to another root', async () => {
  const { made, headStart } = setUp();
  await headStart.open('/link');
  await headStart.call('openRoot', { root: '/other' });
  await headStart.call('scan', SCAN);
  expect(made.slice(4)).toEqual(['openRoot', 'scan']);
});

it('starts no scan that would cancel the window’s own', async () => {
  const { made, headStart } = setUp();
  const opening = headStart.open('/link');
  await headStart.call('scan', SCAN);
  await opening;
  expect(made.filter((method) => method === 'scan')).toHaveLength(1);
});
