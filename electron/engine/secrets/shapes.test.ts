import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { REDACTED } from './redaction';
import { createMask, findSecrets, overwritten } from './secrets';

// All invented, and put together here so that no scanner takes this file for a leak.
const RANDOM = ['Vn4tQ8', 'zLc2Rw', '7Hkd'].join('');
const LONG = `${RANDOM}+u9/Bm3`.repeat(3).slice(0, 64);
const KEY = 'KEY';
const armour = (edge: string, kind = ''): string => `-----${edge} ${kind}PRIVATE ${KEY}-----`;
const [BEGIN, END] = [armour('BEGIN'), armour('END')];

/** In a shape, ⟦…⟧ marks what must go, and § is a random value that must. */
function expectRedacted(shape: string): void {
  const marked = shape.replaceAll('§', `⟦${RANDOM}⟧`);
  const text = marked.replace(/[⟦⟧]/g, '');
  const redacted = overwritten(text, findSecrets(text), REDACTED);
  expect(redacted).toBe(marked.replace(/⟦[^⟧]*⟧/g, REDACTED));
  expect(findSecrets(redacted)).toEqual([]);
}

const lines = (text: string): string[] => text.trim().split(/\n\s*/);

const SHAPES: Record<string, string[]> = {
  'environment files': lines(`
    export PGPASSWORD=§ && psql -h db
    Set \`REDIS_PASSWORD=⟦Heron4Slate21⟧\` in the shell.
    SMTP_PASS="⟦ab cd#12⟧"
    SECRET_KEY_BASE=§
    API_KEY_PROD=§ # rotate in May
    GH_TOKEN=§
    AUTHTOKEN=§
    JWT_SECRET=⟦kiln-door-key-77⟧
    MYSQL_ROOT_PASSWORD=⟦marzipan⟧
    $env:DB_PASSWORD = '⟦it''s4me⟧'
    set "SSHPASS=⟦a&b|c<9z⟧"
    //registry.example.test/:_authToken=§
    aws_secret_access_key = ⟦/${LONG}⟧
    spring.datasource.password=⟦$ummer2031⟧
    requirepass §`),
  'data and code': lines(String.raw`
    {"dbPassword":"⟦a,b'c|9⟧","user":"odile"}
    {"gatewayToken": "§", "port": 80}
    curl -d "{\"password\":\"⟦e8(Gy3)k⟧\"}" https://x.example.test
    {"text":"the password: ⟦Tenmoku-88⟧\nand more","n":1}
    {"text":"router password is ⟦Tenmoku-88⟧","n":1}
    {"password": "⟦say\"when9⟧"}
    { user: 'odile', pass: '⟦Raku31⟧' }
    'client_secret' => '§',
    <password>⟦Raku&amp;31⟧</password>
    <add key="ApiKey" value="§" />
    <key>Password</key><string>§</string>
    {"name": "DB_PASSWORD", "value": "⟦glaze42⟧"}
    define('DB_PASSWORD', '⟦glaze42⟧');
    os.environ["API_KEY"] = "§"
    password: str = "⟦glaze42⟧"
    connect(host="db", password="⟦glaze42⟧")
    client.setPassword("⟦glaze42⟧");
    requests.get(url, auth=("odile", "⟦glaze42⟧"))
    ALTER USER shop WITH PASSWORD '⟦glaze 42⟧';
    CREATE USER shop IDENTIFIED BY '⟦glaze42⟧';
    "auth": "⟦${RANDOM}==⟧"
    client-key-data: ⟦${LONG.repeat(20)}⟧`),
  commands: lines(`
    mysql -u root -p§ shop
    mysqldump -h db -p'⟦a b;c9⟧' shop
    curl --user admin:⟦glaze42⟧ https://x.example.test
    curl -s -u "admin:⟦gl@ze,42⟧" https://x.example.test
    \`sshpass -p ⟦glaze42⟧ ssh nas\`
    docker login -u odile -p § registry.example.test
    redis-cli -h cache -a ⟦glaze42⟧ ping
    sqlcmd -S db -U sa -P '⟦Glaze!42⟧'
    smbclient //nas/share -U odile%⟦glaze42⟧
    deploy --api-key § --region eu
    deploy --token=§
    tool --password ⟦glaze42⟧ --verbose
    echo '⟦glaze42⟧' | sudo -S reboot
    echo § | docker login --password-stdin
    openssl enc -d -pass pass:⟦glaze42⟧ -in a
    htpasswd -bc users odile ⟦glaze42⟧
    machine ftp.example.test login odile password ⟦glaze42⟧
    db.example.test:5432:shop:odile:⟦glaze42⟧`),
  'connections and headers': lines(`
    Server=db;User Id=sa;Password=⟦Gl,aze42⟧;Encrypt=true
    AccountName=a;AccountKey=⟦${LONG}==⟧;EndpointSuffix=example.test
    postgres://odile:⟦p@ss/w#rd9⟧@db.example.test:5432/shop
    redis://:⟦glaze42⟧@cache:6379
    odile:⟦glaze42⟧@tcp(db:3306)/shop
    https://⟦${RANDOM}${RANDOM}⟧@git.example.test/shop.git
    jdbc:mysql://db/shop?user=odile&password=⟦glaze42⟧&ssl=true
    See [the feed](https://example.test/feed?access_token=§).
    [![cover](https://example.test/b.svg?token=⟦${RANDOM.slice(0, 10)}⟧)](https://example.test/x)
    curl -H "X-Api-Key: §" https://x.example.test
    curl -H 'Authorization: Token §' https://x.example.test
    {"Authorization": "Basic ⟦b2RpbGU6Z2xhemU=⟧"}
    Cookie: theme=dark; sid=§; lang=en
    Set-Cookie: session=§; HttpOnly
    WIFI:T:WPA;S:Studio;P:⟦glaze 42⟧;;`),
  prose: lines(`
    Wi-Fi password — ⟦glaze42⟧
    Wi-Fi password → §.
    Wi-Fi password:\t⟦glaze42⟧
    Wi-Fi password:\u00a0⟦glaze42⟧
    Password - ⟦glaze42⟧ (ask before changing)
    Password: ⟦ab,cd'ef|9⟧, port 80
    (the password is ⟦e8(Gy3)k!⟧)
    **Password:** **⟦glaze42⟧**
    **Password: ⟦glaze42⟧**
    She said "the password is ⟦glaze42⟧".
    Password (admin): \`\`⟦gla\`ze42⟧\`\`
    Password for the upstairs router: ⟦glaze42⟧
    Changed the NAS password on Monday from ⟦Heron4Slate21⟧ to ⟦Kaolin#55⟧.
    Use § as the password.
    Password: ⟦Kaolin#55⟧ (was ⟦Kaolin#54⟧)
    Wi-Fi password: ⟦marzipan⟧
    Password:\u200b⟦12Herons⟧
    Password: ⟦it’s4🔑me⟧
    Wi-Fi: Studio / ⟦Kaolin#55⟧
    Password DB: ⟦glaze42⟧
    Password: ⟦[Kiln]7x⟧
    Password: ⟦kiln7.ash⟧
    Password for https://nas.example.test:5001: ⟦glaze42⟧
    User/password: odile / ⟦glaze42⟧
    The token expired, and the new one is §
    Login: odile/⟦Kaolin#55⟧
    creds odile:§
    user:odile,pass:⟦glaze42⟧,host:nas`),
  'phrases and codes': lines(`
    The SSH key passphrase is "⟦the heron ate my hat⟧".
    Passphrase: ⟦heron slate kiln marzipan⟧ (for the backup)
    Password: ⟦heron slate kiln marzipan⟧
    Password: ⟦Tiger Lily 42!⟧
    Passphrase: ⟦the heron ate my hat⟧
    Seed phrase: ⟦${'heron slate kiln about '.repeat(3).trim()}⟧.
    Recovery codes: ⟦4f7k-9d2m⟧, ⟦8h3n-1c6p⟧, ⟦5t2w-7b9x⟧
    Backup code: ⟦4829 1057 3321⟧ for mail
    Backup codes: ⟦4829 1057⟧, ⟦3321 9984⟧
    The code for the bike lock is ⟦7391⟧.
    mnemonic: ⟦${'heron slate kiln '.repeat(4).trim()}⟧
    TOTP secret: ⟦KRSX G5CT MVRX EZLU⟧
    App password: ⟦qmvt rkzp whdl xnbc⟧
    Licence key: ⟦AB1CD-EF2GH-IJ3KL⟧
    The SIM PIN is ⟦4471⟧.`),
  languages: lines(`
    密码已更新为 ⟦glaze42⟧
    **密码：**⟦123456abc⟧，别外传
    數據庫密碼「⟦glaze42⟧」
    Пароль от роутера: ⟦Зима2031⟧
    Токен бота — §
    パスワードは⟦glaze42⟧です。
    APIキー：§
    비밀번호는 ⟦glaze42⟧입니다
    Das Routerpasswort lautet „⟦Grüße42⟧“.
    Kennwort für den Drucker: ⟦glaze42⟧
    La contraseña del router es ⟦Niño2031⟧.
    Mot de passe\u202f: « ⟦glaze42⟧ »
    A senha do banco é ⟦glaze42⟧
    La password è ⟦glaze42⟧
    Het wachtwoord is ⟦glaze42⟧`),
  'tables and lines below': [
    'Service | Password\n--- | ---\nNAS | ⟦glaze42⟧\nTill | `⟦a\\|b9cd⟧`',
    '| Service | Password | Host |\n|---|---|---|\n| NAS | ⟦glaze42⟧ (rotated May) | nas01 |\n| Till | ⟦h3Tz8k|q⟧ | till02 |',
    '|Site|API key|\n|-|-|\n|Till|§|',
    '| Field | Value |\n|--|--|\n| User | odile2031 |\n| Password | ⟦glaze42⟧ |',
    '| Site | Password |\n|--|--|\n| NAS | ⟦Tiger Lily 42⟧ |\n| Till | same as before |',
    '|Password|⟦glaze42⟧|',
    'site,user,password\nnas,odile2031,⟦glaze42⟧\ntill,odile,⟦slip99ware⟧',
    'Site\tPasswort\r\nNAS\t⟦glaze42⟧\r\n',
    'The router password is:\n\n```\n⟦gl:aze=42⟧\n```\nThen reboot2.',
    'password: >-\n  ⟦glaze42⟧\nhost: nas01a',
    '- name: DB_PASSWORD\n  value: "⟦glaze42⟧"\n- name: DB_HOST\n  value: "nas01a"',
    'Backup codes:\n- ⟦48291057⟧\n- ⟦33219984⟧\n\nOrder 12345678',
    '## Credentials\n### NAS\n- user: odile2031\n- admin: ⟦Kaolin#55⟧ (May)\n## Hosts\n- nas: Synology920',
    `Seed phrase:\n1. ⟦${Array.from({ length: 12 }, (_, at) => `${at + 1}. ${at % 2 ? 'heron' : 'slate'}`)
      .join('\n')
      .slice(3)}⟧\n`,
  ],
  'private keys': [
    `{"private_key": "${BEGIN}\\n⟦${LONG}\\n${LONG}\\nab==⟧\\n${END}\\n"}`,
    `> ${BEGIN}\n> ⟦${LONG}\n> kiln⟧\n> ${END}`,
    `${armour('BEGIN', 'RSA ')}\r\nProc-Type: 4,ENCRYPTED\r\nDEK-Info: AES-128-CBC,0F\r\n\r\n⟦${LONG}⟧\r\n${END}`,
    `${armour('BEGIN', 'PGP ').replace('KEY', 'KEY BLOCK')}\nVersion: 2\n\n⟦${LONG}\nab9=\n=Xy7z⟧\n${END}`,
    `key = ("${BEGIN}\\n"\n  "⟦${LONG}\\n"\n  "${LONG}⟧\\n"\n  "${END}")`,
    `- ${armour('BEGIN', 'OPENSSH ')} ⟦${LONG} ${LONG}⟧ ${END}`,
    `${BEGIN}\n⟦${LONG}⟧\n\nThe rest was cut off.`,
    `Private-Lines: 2\n⟦${LONG}\nQx9z==⟧\nPrivate-MAC: 00`,
  ],
  "vendors' tokens": [
    `Pulls with ⟦${['dckr', 'pat', RANDOM + RANDOM.slice(0, 11)].join('_')}⟧.`,
    `\`⟦${['figd', RANDOM.repeat(3)].join('_')}⟧\``,
    `用⟦${['hvs', RANDOM.repeat(6)].join('.')}⟧登录`,
  ],
};

describe.each(Object.entries(SHAPES))('a secret in %s', (_, shapes) => {
  it.each(shapes)('goes whole, and nothing with it: %j', expectRedacted);
});

it.each([
  ...lines(`
    password: z.string().min(8)
    password = getpass("Password: ")
    password: req.body.password,
    password: Option<String>
    password VARCHAR(255) NOT NULL
    const apiKey = process.env.API_KEY2;
    token = await fetchToken2(user)
    password: \${{ secrets.DB_PASSWORD }}
    PASSWORD_FILE=/run/secrets/db1
    password_min_length: 12345
    passwordHash: bcrypt12
    "password": "Password is required"
    Password: unchanged
    Password: required
    Password: at least 12 characters
    Password: stored server side only
    Passwort: unbekannt
    The password is wrong.
    Password hashing: Argon2id
    Password reset shipped in 3f9a1c2e7b4d.
    The password will only work when set.
    API key: op://Studio/Till2/credential
    API key: sk-ab12...
    cacheKey: a9f3k2m8x7q1
    publicKey: ${RANDOM}
    key: user_settings_v2
    key: ctrl+shift+p
    SSH key: id_ed25519_work
    Auth: OAuth2+PKCE
    mnemonic: every good boy does fine
    Count tokens ([6cda67e](https://example.test/commit/6cda67e1b2c3d4))
    <img alt="Password" height="99">
    max_tokens: 128000
    PASS: 1948 tests
    A second pass (~1.2k calls)
    Three tests pass: \`reads_the_index\`
    Installed @scope/rapier3d@0.14.0 as admin
    mkdir -p build2024 && ssh -p 2222 nas
    mysql -u root -p shop2031
    docker run -u 1000:1000 -p 8080:80 image
    Users are identified by email2fa.
    http://localhost:3000/users/@odile
    git@git.example.test:studio/shop.git
    Authorization: Bearer $TOKEN
    Bearer authentication-scheme
    Keyboard: Keychron2Pro8K
    Compass: Silva2031x
    Session ID: 0b9f3c1e-7a2d-4e58-9c61-5d8f2a7b3e40`),
  '| Pin | Use |\n|--|--|\n| GPIO21 | SDA |',
  '| Key | Value |\n|--|--|\n| retry_after_v2 | 3 |',
  '## Design tokens\n- primary: blue-500\n- surface: #1a2b3c',
  '## Credentials\n- Framework: NextAuth5\n- Ticket: SHOP-123\n- Added in sprint12',
  '## Auth\n- Fixed: 3f9a1c2e7b\n- jose@5.9.6',
  `A key begins with ${BEGIN} and ends with ${END}.`,
])('sees no secret in %j', (text) => {
  expect(findSecrets(text)).toEqual([]);
});

it('masks one line of a quoted key where it stands alone', () => {
  const text = `> ${BEGIN}\n> ${LONG}\n> ${LONG.toUpperCase()}\n> ${END}`;
  const mask = createMask(findSecrets(text).map(({ start, end }) => text.slice(start, end)));
  expect(mask(LONG.toUpperCase())).not.toMatch(/\w/);
});

it('still finds the others of a list when the first is redacted', () => {
  expectRedacted(`Recovery codes: ${REDACTED}, ⟦8h3n-1c6p⟧\n\nBackup codes:\n${REDACTED}\n⟦48291057⟧`);
});

it('redacts any label, sign, value and wrapping exactly', () => {
  const label = fc.constantFrom(
    ...['password', 'Wi-Fi Password', 'dbPassword', 'PGPASSWORD', 'api_key', 'clientSecret', 'pwd', 'Passwort'],
    ...['Contraseña', 'Mot de passe', 'Senha', 'Wachtwoord', 'Пароль', '密码', 'パスワード', '비밀번호'],
  );
  const sign = fc.constantFrom(
    ': ',
    ':',
    '=',
    ' = ',
    '：',
    ':\t',
    ':\u00a0',
    ' → ',
    ' — ',
    ' - ',
    ' => ',
    ' is ',
    ':\n',
  );
  const punctuation = fc.string({ unit: fc.constantFrom(...Array.from("!#$%&()*+,-./:;<>?@[]^_{|}~'")), maxLength: 2 });
  const value = fc
    .tuple(fc.constantFrom('', 'ab', 'Z9', '7'), punctuation, fc.constantFrom('', 'x', '!', '#', '=='))
    .map(([head, middle, tail]) => `${head && head + middle}${RANDOM}${tail}`);
  const quotes = fc.constantFrom('@', '`@`', '"@"', "'@'", '“@”', '**@**', '**`@`**');
  const sentence = fc.constantFrom('@', '- @', '> @.', 'Note (@)', '@, for now', '| NAS | @ |', '@\r\n');
  fc.assert(
    fc.property(label, sign, value, quotes, sentence, (name, join, secret, quoted, around) => {
      fc.pre(!join.includes('\n') || !/[(|,]/.test(around));
      expectRedacted(around.replace('@', () => name + join + quoted.replace('@', () => `⟦${secret}⟧`)));
    }),
    { seed: 7, numRuns: 1500 },
  );
});
