import { expect, it } from 'vitest';
import { createApi } from '../services/api';
import { tieredRoot } from '../testing/scratch';
import { dispatch } from './dispatch';

it('strips the parameters that are only for local callers', async () => {
  const { home, root } = tieredRoot();
  const api = createApi({ home, samples: '', emit: () => undefined });
  const params = { root, answer: '{"findings": []}', locally: { by: 'the owner' } };
  const lastReader = async () => (await api.readingStatus({ root })).coverage.by;

  expect(await dispatch(api, 'submitAnswer', params)).toMatchObject({ ok: true });
  expect(await lastReader()).toBe('a pasted answer');
  await api.submitAnswer(params);
  expect(await lastReader()).toBe('the owner');
});
