import type { Phrases } from '../../text/languages/types';

/**
 * Words that speak of one attribute, though they are no synonyms: a "fee" is what is "charged". They show that two
 * statements are on the same point, and never that they say the same.
 */
export const THEMES = {
  price: `cost, price, fee, charge, rate, tariff, fare, 价格, 售价, 单价, 费用, 收费, 定价, 费`,
  payment: `pay, payment, payable, invoice, settle, bill, terms, 付款, 结算, 账期, 结账, 货款`,
  rent: `rent, rental, lease, 租金, 月租, 房租`,
  wage: `salary, wage, earn, payday, 发薪, 工资, 月薪, 时薪, 薪水`,
  budget: `budget, spend, allowance, 预算, 经费`,
  retention: `keep, retention, delete, expire, expiry, prune, 保留, 保存, 留存, 过期, 清理`,
  limit: `limit, ceiling, quota, exceed, 上限, 限额, 限制, 封顶, 限`,
  capacity: `capacity, seat, fit, accommodate, 容量, 容纳`,
  deadline: `deadline, due, cutoff, 截止, 期限, 到期`,
  release: `launch, release, ship, rollout, come out, comes out, go live, deploy, publish, 上线, 发布, 部署, 发版`,
  delivery: `deliver, delivery, arrive, dispatch, lead time, 交期, 交货, 到货, 送达, 配送`,
  order: `order, reorder, moq, 起订, 订货, 下单, 订`,
  meeting: `meeting, meet, sync, 会议, 例会, 开会, 周会`,
  length: `length, duration, long, 时长, 长度`,
  memory: `ram, memory, 内存`,
  storage: `disk, storage, ssd, 硬盘, 磁盘`,
  staff: `staff, employee, headcount, people, 员工, 人数`,
  timeout: `timeout, times out, time out, 超时`,
  retry: `retry, attempt, 重试`,
  notice: `notify, notification, alert, remind, reminder, 通知, 提醒, 告警`,
  signIn: `login, log in, sign in, auth, authentication, 登录, 认证`,
  approval: `approve, sign off, signs off, sign-off, authorise, authorize, permission, 审批, 批准, 同意, 审核, 签字`,
  refund: `refund, return, 退款, 退货, 退`,
  supplier: `supplier, supply, vendor, provider, buy, 供应商, 供货, 采购, 进货`,
  place: `live, home, location, city, relocate, works from, 地点, 地址, 位于, 住, 住在, 搬家`,
  employer: `employer, employ, works at, works for, 任职, 就职`,
  hosting: `host, hosting, 托管`,
  charge: `own, lead, head, manage, manager, maintain, maintainer, responsible, in charge, handle, chair, coordinator, coordinate,
    looks after, take over, takes over, took over, taken over, handed, handed over, 负责, 负责人, 主管, 管理, 接手, 接管, 牵头`,
  contact: `contact, liaison, rep, 联系人, 对接人, 对接`,
} satisfies Record<string, Phrases>;

/** What a kind of value speaks of without a word: "-18 °C" is about the temperature. */
export const IMPLIED: Record<string, Phrases> = {
  amount: 'price, amount, 金额',
  temperature: 'temperature, 温度',
  time: 'time, schedule, 时间',
  weekday: 'day, schedule, 时间',
  date: 'date, day, 日期',
  month: 'date, day, 日期',
  duration: 'length, period',
  size: 'size',
  weight: 'weight, 重量',
};

/** Abbreviations with what they stand for. */
export const SHORT_FORMS: Phrases[] = [
  'pr, pull request, merge request',
  'sso, single sign-on',
  'mfa, two-factor, multi-factor',
  'k8s, kubernetes',
  'postgres, postgresql',
  'js, javascript',
  'ts, typescript',
  'env, environment',
  'dev, developer',
  'cert, certificate',
  'vm, virtual machine',
  'os, operating system',
  'qty, quantity',
  'temp, temperature',
  'wifi, wi-fi',
  'standup, stand-up',
];

/** Themes that have one answer at a time, so that a second name is a rival of the first. */
export const SINGLE_ANSWER: (keyof typeof THEMES)[] = ['place', 'employer', 'hosting', 'charge', 'contact'];

/** Tools that do the same job, and of which one project mostly uses one. */
export const RIVAL_TOOLS: Phrases[] = [
  'npm, pnpm, yarn, bun',
  'pip, poetry, uv, pipenv, conda, pdm',
  'jest, vitest, mocha, jasmine',
  'playwright, cypress, selenium, puppeteer',
  'webpack, vite, rollup, esbuild, turbopack',
  'eslint, biome, oxlint',
  'react, vue, svelte, angular',
  'django, flask, fastapi',
  'prisma, drizzle, typeorm, sequelize, knex',
  'postgres, postgresql, mysql, mariadb, sqlite, mongodb, dynamodb',
  'redshift, snowflake, bigquery, clickhouse, databricks',
  'redis, memcached, valkey',
  'kafka, rabbitmq, sqs, nats',
  'nginx, caddy, traefik, haproxy',
  'aws, gcp, azure, hetzner, digitalocean, linode, heroku, vercel, netlify, fly.io',
  'github, gitlab, bitbucket, gitea, forgejo',
  'jenkins, circleci, buildkite, teamcity',
  'terraform, pulumi, cloudformation, opentofu',
  'ubuntu, debian, fedora, centos, nixos',
  'datadog, prometheus, zabbix, nagios',
  'amplitude, mixpanel, posthog, matomo',
  'jira, trello, asana, clickup, youtrack',
  'slack, discord, telegram, whatsapp, mattermost',
  'stripe, paypal, adyen, braintree, sumup',
  'xero, quickbooks, freeagent, freshbooks',
  'mailchimp, sendgrid, mailgun, postmark, brevo',
  'dropbox, onedrive, icloud, nextcloud',
  'vim, neovim, emacs, vscode, zed',
  'bash, zsh',
  'dhl, fedex, dpd, usps, evri',
];
