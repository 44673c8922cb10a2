// Addresses that honest software uses too. Feeds list them because malware did, but they prove nothing.
import ipaddr from "ipaddr.js";
import { getPublicSuffix } from "tldts";
import { domainsOf, hostOf, isIp } from "./addresses.ts";

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** These answer everyone alike, so no URL on them belongs to an attacker. */
const UTILITIES = words(`
  ipify.org ipinfo.io ip-api.com ipapi.co ipapi.com ipapi.is icanhazip.com ifconfig.me ifconfig.co ifconfig.io
  ident.me ipecho.net myexternalip.com checkip.amazonaws.com checkip.dyndns.org myip.com ip.sb ipwho.is ipwhois.app
  ipgeolocation.io geolocation-db.com geojs.io freegeoip.app freeipapi.com ipdata.co db-ip.com seeip.org
  wtfismyip.com whatismyip.com whatismyipaddress.com ipip.net iplocation.net geoplugin.net ipconfig.io
  httpbin.org postman-echo.com dns.google cloudflare-dns.com metadata.google.internal w3.org schema.org
  bun.sh deno.land nodejs.org python.org rustup.rs astral.sh get.docker.com bootstrap.pypa.io
  1.1.1.1 1.0.0.1 8.8.8.8 8.8.4.4 9.9.9.9 208.67.222.222 208.67.220.220 114.114.114.114 223.5.5.5 100.100.100.200
`);

/** Tenants are told apart by path: every name under these is shared, but a whole URL can be an attacker's. */
const SHARED_BY_PATH = words(`
  github.com githubusercontent.com gitlab.com bitbucket.org codeberg.org gitee.com sourceforge.net huggingface.co
  pypi.org pythonhosted.org unpkg.com jsdelivr.net esm.sh cloudflare.com docker.com docker.io ghcr.io clawhub.ai
  discord.com discordapp.com discordapp.net discord.gg telegram.org t.me telegra.ph slack.com teams.microsoft.com
  dingtalk.com feishu.cn larksuite.com qq.com whatsapp.com twitter.com x.com facebook.com youtube.com reddit.com
  pastebin.com paste.ee hastebin.com rentry.co rentry.org dpaste.com dpaste.org ghostbin.com termbin.com paste.rs
  npoint.io jsonbin.io jsonkeeper.com mocky.io dropbox.com dropboxapi.com dropboxusercontent.com mega.nz
  mediafire.com gofile.io file.io transfer.sh 0x0.st catbox.moe anonfiles.com tmpfiles.org filebin.net temp.sh
  imgur.com archive.org ipfs.io google.com gmail.com outlook.com microsoft.com live.com apple.com baidu.com
  www.googleapis.com oauth2.googleapis.com bit.ly tinyurl.com is.gd t.co ntfy.sh openai.com anthropic.com
  infura.io alchemy.com etherscan.io solana.com binance.org binance.com coingecko.com trongrid.io publicnode.com
  sendgrid.com mailgun.net twilio.com stripe.com
`);

/** Tenants get a name under these. The public suffix list knows most others. */
const SHARED_BY_NAME = words(`
  webhook.site pipedream.net m.pipedream.net x.pipedream.net pipedream.com requestbin.net b.requestbin.net
  requestbin.com requestcatcher.com requestrepo.com beeceptor.com free.beeceptor.com hookbin.com mockbin.io
  oastify.com burpcollaborator.net interact.sh interactsh.com oast.fun oast.live oast.me oast.online oast.pro
  oast.site dnslog.cn ceye.io canarytokens.com canarytokens.org ngrok.com ngrok.io tcp.ngrok.io ngrok-free.app
  trycloudflare.com loca.lt localtunnel.me serveo.net localhost.run lhr.life pinggy.io pinggy.link bore.pub
  devtunnels.ms nip.io sslip.io glitch.me replit.com vercel.com netlify.com heroku.com amazonaws.com
  googleapis.com storage.googleapis.com googleusercontent.com windows.net azure.com aliyuncs.com myqcloud.com
  sentry.io ingest.sentry.io wordpress.com 000webhostapp.com
`);

/** Path segments that name a service's own endpoint and none of its tenants. */
const ENDPOINT_WORDS = words(`
  api webhook webhooks hooks services bot robot send sendmessage senddocument raw user users @me repos gists graphql
  search repositories code orgs actions attachments upload uploadfile files servers getserver download login oauth
  oauth2 token auth json simple pypi ipfs chat completions messages models guilds channels billing payment-sources
  relationships macros s uc cdn-cgi trace generate_204 favicon.ico api_post.php api.php mail
`);

const isEndpointWord = (segment: string): boolean =>
  segment === "" || /^v?\d{1,2}$/.test(segment) || ENDPOINT_WORDS.has(segment.toLowerCase());

/** Loopback, link-local (so cloud metadata) and the like mean something else on every machine. */
function ipRange(host: string): string | undefined {
  return isIp(host) ? ipaddr.process(host.replace(/[[\]]/g, "")).range() : undefined;
}

const isUnder = (domains: ReadonlySet<string>, host: string): boolean =>
  domainsOf(host).some((domain) => domains.has(domain));

export const isLocalHost = (host: string): boolean =>
  ["loopback", "unspecified", "linkLocal", "broadcast", "multicast"].includes(ipRange(host) ?? "");

export const isPrivateHost = (host: string): boolean =>
  isLocalHost(host) || ["private", "uniqueLocal", "carrierGradeNat"].includes(ipRange(host) ?? "");

export function isSharedHost(host: string): boolean {
  if (isIp(host)) return UTILITIES.has(host);
  const bare = host.replace(/^www\./, "");
  return (
    isUnder(UTILITIES, host) ||
    isUnder(SHARED_BY_PATH, host) ||
    SHARED_BY_NAME.has(bare) ||
    // The npm and yarn registries, under any of their names.
    /(^|\.)(npmjs|yarnpkg)\.(com|org)$/.test(host) ||
    getPublicSuffix(bare, { allowPrivateDomains: true }) === bare
  );
}

/** Whether a URL on a shared host stops short of naming one tenant's resource. */
export function isSharedUrl(url: string): boolean {
  const host = hostOf(url);
  if (!isSharedHost(host)) return false;
  if (isUnder(UTILITIES, host)) return true;
  const [path = "", query = ""] = url.slice(url.indexOf("/")).split("?", 2);
  const carriesId = /=[^&]{16}/.test(query);
  return !carriesId && path.split("/").every(isEndpointWord);
}
