import path from 'node:path';
import { expect, test } from 'vitest';
import { fileForUrl } from './app-url';

const folder = path.resolve('/opt/winnow/renderer');

test.each([
  ['winnow://app/', 'index.html'],
  ['winnow://app/?view=review#top', 'index.html'],
  ['winnow://app/assets/a%20b.js', 'assets/a b.js'],
])('%s is served from %s', (url, file) => {
  expect(fileForUrl(url, folder)).toBe(path.join(folder, file));
});

test.each([
  'winnow://app/..%2Felectron%2Fmain.cjs',
  'winnow://app/..%2Frenderer-old%2Findex.html',
  'winnow://app/%E0%A4%A',
  'winnow://application/index.html',
  'file:///opt/winnow/renderer/index.html',
])('%s names no file', (url) => {
  expect(fileForUrl(url, folder)).toBeNull();
});
