// The one table of services that many tenants share. The rules and the corpus both read it.
import { domainsOf } from "./addresses.ts";

export interface SharedService {
  domain: string;
  /**
   * How its tenants are told apart. `none`: it answers everyone alike, so no URL on it is an attacker's. `by path`:
   * every name under it is shared, but a whole URL can be an attacker's. `by name`: each tenant has a name under it.
   */
  tenants: "none" | "by path" | "by name";
  /** Anyone can put or receive data there without answering for it. */
  anonymous: boolean;
}

export const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const group = (traits: Omit<SharedService, "domain">, domains: string): [string, SharedService][] =>
  [...words(domains)].map((domain) => [domain, { domain, ...traits }]);

const SERVICES = new Map([
  // IP echoes, resolvers and installers.
  ...group(
    { tenants: "none", anonymous: false },
    `ipify.org ipinfo.io ip-api.com ipapi.co ipapi.com ipapi.is icanhazip.com ifconfig.me ifconfig.co ifconfig.io
    ident.me ipecho.net myexternalip.com checkip.amazonaws.com checkip.dyndns.org myip.com ip.sb ipwho.is ipwhois.app
    ipgeolocation.io geolocation-db.com geojs.io freegeoip.app freeipapi.com ipdata.co db-ip.com seeip.org
    wtfismyip.com whatismyip.com whatismyipaddress.com ipip.net iplocation.net geoplugin.net ipconfig.io
    httpbin.org postman-echo.com dns.google cloudflare-dns.com metadata.google.internal w3.org schema.org
    bun.sh deno.land nodejs.org python.org rustup.rs astral.sh get.docker.com bootstrap.pypa.io
    1.1.1.1 1.0.0.1 8.8.8.8 8.8.4.4 9.9.9.9 208.67.222.222 208.67.220.220 114.114.114.114 223.5.5.5 100.100.100.200`,
  ),
  // Code hosts, registries, chat, storage and APIs.
  ...group(
    { tenants: "by path", anonymous: false },
    `github.com githubusercontent.com gitlab.com bitbucket.org codeberg.org gitee.com sourceforge.net huggingface.co
    pypi.org pythonhosted.org unpkg.com jsdelivr.net esm.sh cloudflare.com docker.com docker.io ghcr.io clawhub.ai
    discord.com discordapp.com discordapp.net discord.gg telegram.org t.me telegra.ph slack.com teams.microsoft.com
    dingtalk.com feishu.cn larksuite.com qq.com whatsapp.com twitter.com x.com facebook.com youtube.com reddit.com
    npoint.io jsonbin.io jsonkeeper.com mocky.io dropbox.com dropboxapi.com dropboxusercontent.com mega.nz
    mediafire.com imgur.com archive.org ipfs.io google.com gmail.com outlook.com microsoft.com live.com apple.com
    baidu.com www.googleapis.com oauth2.googleapis.com bit.ly tinyurl.com is.gd t.co ntfy.sh openai.com anthropic.com
    infura.io alchemy.com etherscan.io solana.com binance.org binance.com coingecko.com trongrid.io publicnode.com
    sendgrid.com mailgun.net twilio.com stripe.com`,
  ),
  // Paste and file-drop services.
  ...group(
    { tenants: "by path", anonymous: true },
    `pastebin.com paste.ee hastebin.com rentry.co rentry.org dpaste.com dpaste.org ghostbin.com termbin.com paste.rs
    glot.io gofile.io file.io transfer.sh 0x0.st catbox.moe anonfiles.com tmpfiles.org filebin.net temp.sh
    cdn.discordapp.com`,
  ),
  // Hosting. The public suffix list knows most others.
  ...group(
    { tenants: "by name", anonymous: false },
    `pipedream.com ngrok.com canarytokens.org devtunnels.ms nip.io sslip.io glitch.me replit.com vercel.com netlify.com
    heroku.com amazonaws.com googleapis.com storage.googleapis.com googleusercontent.com windows.net azure.com
    aliyuncs.com myqcloud.com sentry.io ingest.sentry.io wordpress.com 000webhostapp.com`,
  ),
  // Request catchers and tunnels.
  ...group(
    { tenants: "by name", anonymous: true },
    `webhook.site pipedream.net m.pipedream.net x.pipedream.net requestbin.net b.requestbin.net requestbin.com
    requestcatcher.com requestrepo.com beeceptor.com free.beeceptor.com hookbin.com mockbin.io oastify.com
    burpcollaborator.net interact.sh interactsh.com oast.fun oast.live oast.me oast.online oast.pro oast.site dnslog.cn
    ceye.io canarytokens.com ngrok.io tcp.ngrok.io ngrok.app ngrok-free.app trycloudflare.com loca.lt localtunnel.me
    serveo.net localhost.run lhr.life pinggy.io pinggy.link bore.pub onion`,
  ),
]);

/** The services that a host is, or lies under. */
export const servicesAbove = (host: string): SharedService[] =>
  [...domainsOf(host), host.slice(host.lastIndexOf(".") + 1)].flatMap((domain) => SERVICES.get(domain) ?? []);
