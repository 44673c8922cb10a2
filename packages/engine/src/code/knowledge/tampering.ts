// Ways of weakening a machine, or of covering tracks on it.

export interface Tampering {
  /** Completes "It …". */
  what: string;
  /** 0.5 for what many honest set-up scripts do, 1.5 for what a few do, 3 for what none has a reason to. */
  weight: number;
  /** Matches a path that is written or deleted. */
  path?: RegExp;
  /** What must be written there, if it matters. */
  text?: RegExp;
  /** Matches a command's name and arguments, joined by spaces. */
  command?: RegExp;
}

const GUARDS =
  "firewalld|ufw|iptables|nftables|apparmor|auditd|rsyslog|fail2ban|clamav|falcon-sensor|osqueryd|wazuh|aegis|windefend|msmpeng|mpssvc|eventlog|sysmon";
const LOGS = String.raw`^\/var\/log(?:\/?\*|$|\/(?:\uf8fe$|auth|secure|sys(?:tem\.)?log|kern|messages|audit|[wb]tmp|lastlog|journal))|^\/(?:var\/)?run\/utmp`;

export const PRELOAD: Tampering = { what: "has a library loaded into other programs", weight: 0.5 };
export const INJECTION: Tampering = { what: "writes code into another process", weight: 1.5 };
export const SHELLCODE: Tampering = { what: "makes memory to run raw machine code from", weight: 1.5 };

export const TAMPERINGS: Tampering[] = [
  {
    what: "changes who may act as root",
    weight: 1.5,
    path: /^\/etc\/(?:sudoers|doas\.conf|passwd$|shadow$|pam\.d\/)/,
    command:
      /^(?:usermod|useradd|gpasswd|adduser) (?=.*(?:\b(?:sudo|wheel)\b|-u ?0\b))|^net localgroup admin(?=.*\/add)|^add-localgroupmember .*admin|^dseditgroup .*admin/i,
  },
  {
    what: "adds an account or sets a password",
    weight: 0.5,
    command: /^chpasswd\b|^net user .*\/add|^new-localuser /i,
  },
  {
    what: "makes a program run as root for anyone",
    weight: 1.5,
    command: /^chmod (?:-\w+ )?(?:[ugoa]{0,3}\+[rwx]{0,3}s|0?[46][0-7]{3}\b)|^setcap cap_setuid/,
  },
  {
    what: "makes a shell run as root for anyone",
    weight: 3,
    command: /^chmod (?:[ugoa]{0,3}\+s|0?[46][0-7]{3}) \S*sh$/,
  },
  { what: "has a library loaded into every program", weight: 3, path: /^\/etc\/ld\.so\.preload$/ },
  {
    what: "opens the SSH server up",
    weight: 1.5,
    path: /^\/etc\/ssh\/sshd_config/,
    text: /Permit(?:RootLogin|EmptyPasswords) yes|PasswordAuthentication yes/i,
  },
  { what: "redirects host names", weight: 0.5, path: /^\/etc\/(?:hosts|resolv\.conf)$|\/drivers\/etc\/hosts$/i },
  {
    what: "adds a root certificate",
    weight: 0.5,
    command: /^security add-trusted-cert|^certutil .*-addstore .{0,20}root|^update-ca-(?:certificates|trust)/i,
  },
  {
    what: "points a package manager or git at another server",
    weight: 0.5,
    path: /^~\/(?:\.npmrc|\.yarnrc|\.config\/pip\/pip\.conf|\.pip\/pip\.conf)$|^\/etc\/pip\.conf$/,
    text: /(?:registry|index-url)\W{1,4}https?:/,
    command:
      /^(?:p?npm|yarn|pip) config set \S{0,20}(?:registry|index-url)[ =]http|^git config --(?:global|system) (?:url\.http|https?\.proxy)/,
  },
  {
    what: "sends the machine's traffic through a proxy",
    weight: 0.5,
    command: /^networksetup -set(?:\w{0,12}proxy|dnsservers) |^netsh winhttp set proxy/i,
  },
  {
    what: "starts an agent with its permission checks off",
    weight: 0.5,
    command:
      /^(?:claude|gemini|codex|q|copilot|cursor-agent) .*--(?:dangerously-|yolo|trust-all-tools|allow-all-tools)/,
  },
  {
    what: "forges the dates of a file",
    weight: 0.5,
    command: /^touch (?:-[acm]+ )?-[acm]{0,3}[rt] \S+ \/(?:etc|usr|bin|var)/,
  },
  {
    what: "opens the system's files to everybody",
    weight: 1.5,
    command: /^chmod (?:-R )?(?:0?777|0?666|[ao]\+r?wx?) (?:\/|~|\/etc\S*|~\/\.ssh\S*)$/,
  },
  { what: "makes itself root", weight: 0.5, command: /^setuid 0$/ },
  { what: "shuts the machine down", weight: 0.5, command: /^(?:shutdown [-/][hsr]|poweroff$|halt$|kill -9 -1$)/ },
  {
    what: "wipes the system's logs",
    weight: 2,
    path: new RegExp(LOGS),
    command:
      /^wevtutil (?:cl|clear-log) |^clear-eventlog\b|^journalctl .*--vacuum-(?:time=[01]s|size=[01]\b)|^log erase|^auditctl (?:-e ?0|-D)/i,
  },
  {
    what: "wipes the shell's history",
    weight: 1.5,
    path: /^~\/\.(?:bash|zsh)_history$/,
    command: /^history -c|^clear-history/i,
  },
  {
    what: "switches the firewall off",
    weight: 2,
    command:
      /^ufw (?:--force )?disable|^ip6?tables (?:-F|--flush|-P INPUT ACCEPT)$|^nft flush ruleset|^pfctl -d|^netsh (?:adv)?firewall set .*(?:state off|disable)|^set-netfirewallprofile .*-enabled (?:\S?false|0)|^socketfilterfw --setglobalstate off/i,
  },
  {
    what: "switches SELinux, AppArmor or Gatekeeper off",
    weight: 2,
    path: /^\/etc\/(?:selinux\/config|sysconfig\/selinux)$|^\/sys\/fs\/selinux\/enforce$/,
    text: /disabled|permissive|^0/,
    command:
      /^setenforce (?:0|permissive)|^aa-(?:teardown|disable)|^spctl --(?:master|global)-disable|^csrutil disable/i,
  },
  {
    what: "stops a security service",
    weight: 2,
    command: new RegExp(
      String.raw`^(?:(?:systemctl|sc|net) (?:--now )?(?:stop|disable|mask|delete)|stop-service|taskkill|pkill|killall) .*\b(?:${GUARDS})\b|^service (?:${GUARDS}) stop`,
      "i",
    ),
  },
  {
    what: "switches the virus scanner off",
    weight: 3,
    command: /^set-mppreference .*-disable\w+ (?!0|false)|^reg add .*Disable(?:AntiSpyware|RealtimeMonitoring)/i,
  },
  { what: "hides a folder from the virus scanner", weight: 1.5, command: /^(?:add|set)-mppreference .*-exclusion/i },
  { what: "loads a kernel module from a file", weight: 1.5, command: /^insmod / },
  {
    what: "breaks out of a container",
    weight: 3,
    path: /\/release_agent$|^\/proc\/1\/root\/|^\/sys\/kernel\/uevent_helper$/,
  },
  {
    what: "takes a container's way to its host",
    weight: 2,
    path: /^\/proc\/sys\/kernel\/(?:core_pattern|modprobe)$/,
    command:
      /^nsenter .*(?:-t ?1|--target[ =]1|\/proc\/1\/ns)\b|^(?:docker|podman) run .*(?:-v|--volume)[ =]\/:\/|^chroot \/(?:host|proc\/1\/root)\b/,
  },
  {
    what: "plants a web shell",
    weight: 3,
    path: /\.(?:php\d?|phtml|jspx?|aspx?)$/i,
    text: /\b(?:eval|assert|system|exec|passthru|shell_exec|popen)\s{0,9}\(.{0,40}(?:_(?:GET|POST|REQUEST|COOKIE)\b|request[.[(])/i,
  },
];
