import { describe, expect, it } from 'vitest';
import { MASK, createMask, findSecrets } from './secrets';

const found = (text: string) => findSecrets(text).map(({ start, end }) => text.slice(start, end));
// Put together here, so that no scanner takes this file for a leak.
const vendorToken = ['ghp', 'a1B2c3D4e5'.repeat(3)].join('_');

describe('findSecrets', () => {
  it.each([
    [`Pushes with ${vendorToken}.`, vendorToken],
    ['postgres://studio:gl4ze@db.example/shop', 'gl4ze'],
    ['https://example.org/feed?token=9f8e7d6c5b4a3f2e&page=2', '9f8e7d6c5b4a3f2e'],
    ['Till | user `odile` / pass `Celadon7!` | port 4100', 'Celadon7!'],
    ['- **Password:** Tenmoku-88', 'Tenmoku-88'],
    ['The password for the router is Shino2Ash.', 'Shino2Ash'],
    ['DB_PASSWORD=slipware99', 'slipware99'],
    ['{"api_key": "k9Qw27Lm4Zx8"}', 'k9Qw27Lm4Zx8'],
    ['Door code: 4471', '4471'],
    ['Shop login: odile / Raku-Fire-31', 'Raku-Fire-31'],
    ['后台密码是Qingci2031，别外传', 'Qingci2031'],
    ['### 邮箱授权码\n\n- 工作室: qwhzkdlrmvbnxcpt', 'qwhzkdlrmvbnxcpt'],
    ['## Passwords\n- user: studio2031\n- till: Kaolin#55', 'Kaolin#55'],
    ['| Site | Password |\n|--|--|\n| Till | Grog4ever |', 'Grog4ever'],
  ])('finds the value in %j', (text, value) => {
    expect(found(text)).toEqual([value]);
  });

  it.each([
    'The password is stored in 1Password.',
    'Password: see the vault',
    'redis://user:pass@localhost',
    'API key: $STUDIO_API_KEY',
    'API key: `STUDIO_API_KEY`',
    'password: <your password>',
    'Private key: ~/.ssh/id_ed25519',
    'Token budget: 200k, max tokens: 4096',
    'Key decision: fire on Fridays',
    '- **Session Key**: agent:main:main',
    'All tests pass: 1204 of them, at commit 3f9a1c2e7b.',
    'Always pass `--dry-run` first.',
    'Pin python3.11 in the image.',
    'Password changed on 2031-03-04.',
    '密码保存在保险箱里',
  ])('sees none in %j', (text) => {
    expect(found(text)).toEqual([]);
  });

  it('gives the line, and a label without the value', () => {
    expect(findSecrets('# Till\n\n- pw: Celadon7!\n')).toEqual([
      { start: 14, end: 23, line: 3, label: 'Value after “pw”' },
    ]);
  });
});

describe('createMask', () => {
  it('hides known values far from their labels, with or without their markup', () => {
    expect(createMask(['ash*and*Oak1'])('try ash*and*Oak1 or ashandOak1')).toBe(`try ${MASK} or ${MASK}`);
  });

  it('hides what it was not told of, and changes nothing the second time', () => {
    const mask = createMask([]);
    expect(mask(mask('password: Tenmoku-88, port 80'))).toBe(`password: ${MASK}, port 80`);
  });

  it('leaves longer numbers whole', () => {
    expect(createMask(['4471'])('4471 and 944712')).toBe(`${MASK} and 944712`);
  });
});
