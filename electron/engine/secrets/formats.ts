/** Credentials that give themselves away by their shape. A `secret` group narrows the match to the part to hide. */
export const FORMATS: readonly { label: string; pattern: RegExp }[] = [
  {
    label: 'Private key',
    pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{0,8}(?<secret>[A-Za-z0-9+/=\s]{20,8000}[A-Za-z0-9+/=])/dg,
  },
  { label: 'API key', pattern: /(?<![\w-])(?:sk|tvly|xai|pplx|nvapi)-(?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/dg },
  {
    label: 'API key',
    pattern: /\b(?:[sr]k_(?:live|test)|whsec|gsk|hf|npm|ntn|r8|lin_api|dop_v1|shpat|sbp)_[A-Za-z0-9]{16,}/dg,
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
  {
    label: 'Authorization header',
    pattern: /\b(?:Bearer|Authorization: Basic) (?<secret>(?=[\w.~+/-]{0,60}[\d=])[\w.~+/=-]{15,}[\w=])/dg,
  },
  { label: 'Password in a URL', pattern: /:\/\/[^\s/:@]{0,64}:(?<secret>[^\s/]{3,128})@(?=[\w[])/dg },
  {
    label: 'Key in a URL',
    pattern: /[?&](?:\w{0,12}[_-])?(?:key|apikey|token|secret|password|pwd|sig)=(?<secret>[\w.%~+/-]{12,})/dgi,
  },
  {
    label: 'Webhook',
    pattern:
      /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|\/bot\/v2\/hook)\/(?<secret>[\w/-]{20,})/dg,
  },
  {
    label: 'Password in a command',
    pattern: /(?:\bsshpass -p ?|--password[ =]|\bcurl [^\n]{0,80}?-u [\w.@-]{1,64}:)['"]?(?<secret>[^\s'"`]{4,128})/dg,
  },
];
