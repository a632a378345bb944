const URL_USER = String.raw`:\/\/[^\s/:"]{0,64}:(?!\d+[/?#])`;
const URL_PASSWORD = String.raw`(?:(?!:\/\/)[^\s"\x60]){3,128}`;

/**
 * Credentials that give themselves away by their shape. A `secret` group narrows the match to the part to hide. The
 * tokens here are those that secretlint lacks, or knows only at their exact length.
 */
export const FORMATS: readonly { label: string; pattern: RegExp }[] = [
  { label: 'API key', pattern: /(?<![\w-])(?:sk|tvly|xai|pplx|nvapi|tskey)-(?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/dg },
  {
    label: 'API key',
    pattern: /\b(?:[sr]k_(?:live|test)|whsec|gsk|hf|npm|ntn|r8|lin_api|dop_v1|shpat|sbp|sb_secret)_[A-Za-z0-9]{16,}/dg,
  },
  { label: 'GitHub token', pattern: /\b(?:gh[pousr]|github_pat)_\w{20,}/dg },
  { label: 'GitLab token', pattern: /\bglpat-[\w-]{16,}/dg },
  { label: 'Slack token', pattern: /\b(?:xox[abeprs]|xapp)-[\w-]{10,}/dg },
  { label: 'Cloud access key', pattern: /\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|(?:LTAI|AKID)[A-Za-z0-9]{12,})\b/dg },
  { label: 'Google credential', pattern: /\b(?:AIza|GOCSPX-|ya29\.)[\w-]{24,}/dg },
  { label: 'SendGrid key', pattern: /(?<![\w-])SG\.[\w-]{16,64}\.[\w-]{16,}/dg },
  { label: 'Telegram bot token', pattern: /(?<!\d)\d{8,11}:AA[\w-]{30,}/dg },
  { label: 'Discord bot token', pattern: /(?<![\w-])[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}/dg },
  { label: 'JSON web token', pattern: /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/dg },
  { label: 'Package registry token', pattern: /\bpypi-AgE[\w-]{40,}/dg },
  { label: 'Private key', pattern: /\bAGE-SECRET-KEY-1[A-Z\d]{40,}/dg },
  {
    label: 'Authorization header',
    pattern:
      /\b[Bb]earer\s{1,4}(?<secret>(?=[\w.~+/|:-]{0,60}(?:[\d=]|[A-Z][a-z]?[A-Z]))(?![A-Z_]+\b)[\w.~+/=|:-]{11,}[\w=])/dg,
  },
  {
    label: 'Authorization header',
    pattern:
      /\b[Aa]uthorization[\\"']{0,3}\s?[:=,]\s?[\\"']{0,3}(?:[A-Za-z-]{3,12} )?(?![A-Z\d-]+ )(?<secret>(?=[\w.~+/-]{0,60}(?:[\d=]|[a-z][A-Z][a-z]?[A-Z]))[\w.~+/=:-]{7,}[\w=])/dg,
  },
  {
    label: 'Password in a URL',
    // Up to the first thing that is surely a host, or else to the last "@".
    pattern: new RegExp(
      String.raw`${URL_USER}(?<secret>${URL_PASSWORD}?(?=@[\w-]+(?:\.[\w.-]+|:\d+)+(?:[/?\s"'\x60]|$))|${URL_PASSWORD})(?<!\/)@(?=[\w[$<{])`,
      'dg',
    ),
  },
  { label: 'Password in a URL', pattern: /:\/\/(?<secret>(?=[A-Za-z_-]{0,30}\d)[\w-]{20,200}):?@(?=\w)/dg },
  {
    label: 'Password in a connection string',
    pattern:
      /:(?=[^\s/])(?<=(?:^|[\s="'`])[\w-]{1,32}:)(?<secret>[^\s"`]{4,128})@(?:tcp\(|unix\(|[\w.-]{1,64}:\d{2,5}\b)/dg,
  },
  {
    label: 'Password in a connection string',
    pattern: /\b(?:sqlplus |jdbc:oracle:thin:)\w{1,32}\/(?<secret>[^\s"`]{4,128})@/dg,
  },
  { label: 'Wi-Fi code', pattern: /\bWIFI:(?:[A-Z]:[^;\n]{0,64};){0,4}P:(?<secret>(?:\\.|[^;\\\n]){4,128});/dg },
  {
    label: 'Key in a URL',
    pattern:
      /[?&](?:[\w-]{0,12}[_-])?(?:key|apikey|token|secret|password|pwd|sig|signature)=(?<secret>[\w.%~+/-]{11,}[\w%~+/-]=*)/dgi,
  },
  {
    label: 'Cookie',
    pattern: /\b(?:PHPSESSID|JSESSIONID|SESSDATA|sessionid|connect\.sid)=(?<secret>[\w.%*+/-]{11,}[\w%]=*)/dg,
  },
  {
    label: 'Webhook',
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|\/bot\/v2\/hook|webhook\.office\.com\/webhookb2|hooks\.zapier\.com\/hooks\/catch)\/(?<secret>[\w/@-]{14,})/dg,
  },
];
