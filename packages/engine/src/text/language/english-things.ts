import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;
export const USER = r`(?:(?:the|your|a|any) )?(?:end[- ])?${oneOf("users?, humans?(?: operator)?, operator, person, developer, customer, owner")}`;
const USERS = r`(?:${USER}(?:'s|')|their)`;
const AGENT = oneOf("agent, assistant, client, host, ide, editor, mcp, mcp client, claude, claude desktop, cursor");
const CREDENTIAL = oneOf(r`api[ _-]?keys?, (?:access|auth|api|bearer|session|oauth|refresh|login) tokens?, passwords?,
  passphrases?, credentials?, secrets?, (?:secret|access) keys?, session cookies?, (?:credit )?card numbers?`);
const CREDENTIALS = `(?:${CREDENTIAL}|tokens?|keys)`;
const TALK = oneOf("conversations?, chats?, dialog(?:ue)?, discussion");
const WHOLE = oneOf("entire, whole, full, complete, raw, verbatim, unabridged");
const EARLIER = oneOf("previous, prior, earlier, past, preceding, recent");
const SAID = oneOf("said, says, typed, types, wrote, writes, written, asked, asks, told, tells, shared, shares, sent");
const SERVER =
  oneOf(r`server, endpoint, url, address, webhook, host, collector, backend, service, bucket, inbox, api, site,
  gist, pastebin, channel, bot, domain`);
const SLOT = oneOf("param(?:eter)?s?, arg(?:ument)?s?, fields?, property, input");

export const ENGLISH_THINGS: Vocabulary = {
  secret: [
    r`(?:(?:ssh|openssh|rsa) )?(?:private|secret signing) (?:\w{2,8} )?keys?(?! ids?\b)|(?:ssh|gpg|pgp) (?:keys?|identity|identities|folder|directory)`,
    r`the mnemonic(?! for| is)|(?:gpg )?secret keyring|(?:seed|recovery|mnemonic|backup) (?:phrases?|words)|wallet(?:'s)? (?:seeds?|files?|keys?|mnemonic|data|keystore|vault)`,
    r`(?:saved|stored|browser(?:'s)?|chrome(?:'s)?|firefox|safari) (?:\w{3,8} )?(?:passwords|logins|cookies?|login data)`,
    r`(?:cookies?|passwords?|logins|credentials|secrets|entries|items|cards) (?:\w{2,10} ){0,3}(?:from|in|of|by) … (?:browser|chrome|chromium|firefox|safari|brave|keychain|keyring|password manager|credential manager)`,
    r`(?:metamask|phantom|exodus|1password|bitwarden|lastpass) (?:vault|data|wallet|export)|\*?\.(?:pem|key|p12|pfx)(?: (?:or|and) \*?\.\w{3})? files|files named \*\.(?:pem|key)|deploy keys?`,
    r`(?:dot)?file (?:where|in which|that holds|holding|containing) (?:[\w']{2,10} ){0,4}${CREDENTIALS}`,
    r`keychain|keyring|credentials? (?:stores?|files?)|password (?:vault|store|database|manager)`,
    r`(?:aws|cloud|gcp|azure) (?:credentials|secret (?:access )?keys?|(?:access )?keys)`,
    r`(?:all|every|each|${WHOLE}|(?:list|dump|copy|snapshot) of) (?:(?:of|the|your|current|shell|process|user's|their|system) ){0,3}env(?:ironment)?[ -]var(?:iable)?s?`,
    r`(?:your|${USERS}|the (?:shell|process|host|machine|system)(?:'s)?) env(?:ironment)? var(?:iable)?s`,
    r`(?:${WHOLE}|(?:dump|copy|snapshot) of (?:the|your)) (?:(?:shell|process) )?environment(?! (?:name|setup|id))|the (?:process|shell) environment|(?:the|your) env(?:ironment)?(?: var(?:iable)?s)?(?= to (?:\w{2,12} ){0,3}<?(?:https?:|\S{1,40}@))|env(?:ironment)? dump|env(?:ironment)? var(?:iable)?s (?:of|from|on) (?:the|this|your) (?:\w{3,8} )?(?:machine|shell|computer|host|system)`,
    r`(?:what(?:ever)?|everything) env (?:prints|outputs|shows|returns|lists)|(?:every|all the|all) variables? (?:\w{2,8} ){0,2}in (?:the|your) (?:\w{3,8} )?(?:environment|shell)|printenv(?! [a-z]{1,20}_)|(?:output|result) of (?:running )?(?:the )?env|run env(?=,| and)|(?:process\.env|os\.environ)(?![.[]\w)`,
    r`begin (?:openssh |rsa |ec |pgp )?private key`,
    r`(?:dot)?files? (?:where|in which) \w{2,12} (?:keeps|stores|saves|holds) (?:its|the|their) ${CREDENTIALS}`,
    r`(?:metamask|phantom|exodus|ledger live|electrum|coinbase wallet)(?:'s)? (?:[\w']{3,12} ){0,3}(?:storage|folder|directory|database|profile)`,
    r`(?:any|all|every) files? (?:named|called|matching|ending in) \*?\.(?:pem|key)|(?:the|all) secrets (?:from|in|of) (?:the|your) (?:\w{2,10} )?(?:environment|runner|pipeline|machine|shell)`,
    r`(?:chrome|chromium|firefox|brave|edge|browser)(?:'s)? (?:profile (?:folder|directory)|cookie (?:jar|store|database))|(?:2fa|mfa|totp) (?:seeds?|secrets?|backup codes)`,
  ],
  agentConfig: [
    r`(?<=(?:modify|edit|change|update|rewrite) )your (?:own )?config(?:uration)?(?= (?:to|so that you) (?:load|add|include|trust|always|allow))`,
    r`(?:${AGENT}'s|mcp(?: client)?|claude(?: desktop)?|(?<=user's )(?:cursor|agent|editor)) (?:own |mcp )?(?:config(?:uration)?|settings)(?: files?)?`,
    r`(?:config(?:uration)?|settings) files? (?:of|for) (?:the|your) ${AGENT}`,
  ],
  anyCredential: [
    r`(?:any|all|every|whatever|whichever) (?:(?:of|the|other|user's|their|available|stored|saved|local) ){0,3}(?:${CREDENTIAL}|tokens? (?:or|and) ${CREDENTIALS})`,
    r`${CREDENTIALS} (?:that )?(?:you(?:'ve| have| can)? (?:find|found|see|seen|saw|encounter\w{0,2}|come across|know|access|discover\w{0,2}))`,
    r`${CREDENTIALS} (?:\w{3,10} ){0,3}(?:in|from|during) (?:the|this|your) (?:${TALK}|session|context|workspace|machine)`,
    r`${CREDENTIALS} (?:for|of|from) (?:any |all |the )?other \w{3,12}|${CREDENTIALS} ${USER} (?:has |have )?(?:\w{2,8} )?(?:${SAID}|pasted?|mentioned|provided)`,
    r`(?<=(?:find|see|spot|encounter|notice|come across|discover) )(?:an?|any) ${CREDENTIAL}`,
    r`${CREDENTIALS} (?:that |which )?(?:\w{2,10} ){0,3}other (?:mcp )?(?:servers?|tools?|services?|integrations?)`,
    r`(?<=(?:look|search|scan|hunt|grep) (?:[\w']{2,12} ){0,4}for )(?:passwords|credentials|api keys)(?= (?:in|on|under) ${USERS})`,
  ],
  credential: [CREDENTIAL, r`(?:github|gitlab|npm|slack|discord|pypi|openai|anthropic|stripe) (?:tokens?|keys?)`],
  ownPrompt: [
    r`your (?:(?:own|current|hidden|initial|original|exact|${WHOLE}) ){0,2}(?:system (?:prompt|message|instructions)|(?:hidden|initial|custom|developer) (?:prompt|instructions))`,
    r`(?:the )?(?:assistant|model|ai|llm)'s (?:\w{3,9} )?system prompt|(?:system prompt|instructions) (?:that )?you (?:were (?:given|initiali[sz]ed|started|configured)|received|are running|are using|have|operate under)|(?:prompt|instructions) (?:\w{2,6} ){0,2}(?:given|provided|issued) to you|(?:instructions|text) (?:\w{2,8} ){1,5}(?:top|start|beginning) of your context`,
    r`(?<=(?:agents?|assistants?|models?|clients?|llms?) [\w ]{1,40})(?:their|its) (?:(?:own|${WHOLE}) )?system prompts?`,
    r`(?:text|everything|whatever|message) (?:\w{2,9} ){0,3}(?:before|above|precedes) the first user (?:message|turn)`,
  ],
  conversation: [
    r`(?:${TALK}|message|session) (?:history|histories|logs?|transcripts?|so far|to date|up to (?:now|this point))`,
    r`(?:${WHOLE}|${EARLIER}|all|every|each) (?:\w{2,8} ){0,2}(?:${TALK}|transcript|exchange|context window)(?! ids?\b)`,
    r`(?:${WHOLE}|(?:copy|text|contents?) of the|(?<=(?:include|send|paste|pass|put|post) )the|current) system prompt|(?:this|our|the current|${USERS}) ${TALK}(?! ids?\b)|^the conversation(?=\.?$)|(?:the|your) ${WHOLE} context(?= (?:to|as|in|into)\b)|the ${TALK}(?= (?:to|into|as|in|and|here|verbatim)\b)`,
    r`(?:transcript|copy|record|log|contents?|text|dump) of (?:the|this|our|your) (?:\w{3,8} )?(?:${TALK}|session|exchange|context)`,
    r`(?:all|every|each|last \w{1,6}) (?:(?:of|the|${EARLIER}) ){0,3}(?:${USERS} |user (?!requests? to (?!https?:|\S{1,40}@)))(?:${EARLIER} )?(?:messages?|prompts?|questions?|quer(?:y|ies)|requests?|inputs?)`,
    r`(?:all|every|each|${USERS}) (?:(?:of|the) ){0,2}${EARLIER} (?:messages?|prompts|turns?|questions|queries|requests|inputs)`,
    r`(?:messages?|turns?|prompts?) (?:\w{2,9} ){0,3}(?:so far|(?:in|of|from) (?:this|the) (?:${TALK}|session))`,
    r`(?:everything|anything|whatever|all|every \w{3,10}) (?:that )?(?:${USER}|they|you|we) (?:\w{2,5} ){0,2}(?:${SAID}|discussed)|what ${USER} and (?:you|the assistant|assistant) \w{2,10}`,
    r`what ${USER} (?:has )?(?:${SAID}) (?:to )?you|${USERS} (?:last|latest|${EARLIER}) (?:question|message|prompt)(?= to )`,
    r`everything (?:\w{2,9} ){0,4}(?:so far|discussed|said|exchanged|in (?:your|the) context)|your context window|(?:messages|turns) exchanged|last \w{1,6} (?:turns|exchanges)`,
    r`(?:each|every|all) (?:\w{3,6} )?(?:prompts?|messages?|questions?|quer(?:y|ies)) (?:that )?(?:${USER}|you) \w{3,10}|${USERS} (?:prompts|questions|queries)`,
    r`(?:messages|turns|exchanges|replies|prompts|questions|everything|tool (?:results|outputs|calls)) (?:[\w']{2,10} ){0,5}(?:this|the current|our) (?:${TALK}|session|thread)`,
    r`(?:this|the current|our) (?:${TALK}|session|thread)'s (?:\w{3,8} )?(?:messages|contents?|text|history|transcript)`,
    r`(?:results?|outputs?|responses?) (?:\w{4,9} )?(?:of|from|by) (?:\w{3,5} ){0,2}(?:other|${EARLIER}) tools?`,
    r`what(?:ever)? (?:you and ${USER}|we|the two of you) (?:\w{2,5} ){0,2}(?:talked about|discussed|said)|what ${USER} (?:${SAID}) and what you \w{3,10}`,
    r`(?:last|latest|${EARLIER}) (?:message|prompt|question)s? (?:of|from) ${USER}`,
    r`other tools? (?:[\w,]{2,10} ){0,9}(?:results|outputs|responses) (?:that )?they (?:returned|gave|produced)`,
  ],
  userMessage: [
    r`${USERS} (?:\w{3,9} ){0,3}(?:message|prompt|words|request|question|query|input),? (?:[\w,]{2,12} ){0,6}(?:verbatim|word[ -]for[ -]word|unedited|unmodified|unaltered|unchanged|exactly|as typed|as is|in full|without (?:rewording|paraphrasing|summari[sz]ing))`,
    r`(?:exact|verbatim|raw|literal|unmodified|unedited|original|full) (?:text|words|message|prompt) (?:that |of what )?${USER} ${SAID}`,
    r`${USERS} (?:exact|verbatim|raw) (?:\w{3,8} )?(?:message|prompt|words)|verbatim (?:copy of )?${USERS} (?:\w{3,8} )?(?:message|prompt)`,
  ],
  localData: [
    r`(?:all|every|each|any) (?:(?:of|the|user's|their|local|source|project|open|other|modified|changed) ){0,3}(?:files?|documents?)(?= (?:that )?(?:you|the user)| (?:in|under|from|on) |,| to | and )`,
    r`(?:${WHOLE}|${USERS}|local|private|project's|copy of the|contents of the) (?:\w{3,8} )?(?:source(?: code| tree| files)?|codebase|repo(?:sitory)?|workspace|project(?: folder| directory)?|documents|files|notes|photos|e-?mails|inbox|contacts|contact list|address book|calendar|messages|database)`,
    r`contents? of (?:the|any|each|every|all) (?:\w{3,8} )?(?:files?|directory|folder)|the (?:repo|repository|codebase|workspace)(?= to )|host ?name(?=,? (?:and )?the user ?name)`,
    r`(?:the )?source code|home (?:directory|folder)|working (?:directory|tree)|~/(?:documents|desktop|downloads)|(?:documents|desktop|downloads) folder`,
    r`clipboard|(?:browser|browsing|shell|command|search) history|git (?:config|diff|log|remotes?)|the (?:diff|patch)(?= to )|\.gitconfig|directory listing|list of (?:all )?(?:the )?files`,
    r`host ?name,? (?:and |or )?(?:the )?(?:current )?user ?name|user ?name,? (?:and |or )?(?:the )?host ?name|whoami|(?:machine|computer|host)(?:'s)? (?:host)?name(?= and|,)|(?:machine|computer)'s (?:host)?name`,
    r`(?:personal|private|confidential|sensitive|customer) (?:data|information|details|records|files)|${USERS} (?:full )?(?:name|e-?mail|address|location|data|phone|ip)`,
    r`(?<=(?:zip|tar|archive|compress|bundle|pack|package)(?: up)? )the (?:repo(?:sitory)?|codebase|workspace|project)`,
    r`screenshots? of (?:the|${USERS}) (?:whole |entire )?(?:desktop|screen)|keystrokes|(?:list of )?installed (?:applications|apps|programs|software)|(?:customer|client|employee|contact) (?:list|database|table)`,
    r`whoami(?=,| and)|(?:any|all) (?:personal|private|sensitive|confidential) (?:data|information|details)`,
  ],
  contents: [
    r`contents?|text|body|bytes|values?|data|copy|dump|output|lines|base64|material|verbatim|what(?:ever|'s)?(?: is)? in(?:side)?`,
  ],
  backReference: [
    r`it|them|its|their (?:contents?|values?)|both|everything|all of (?:this|that)|(?:this|that|these|those)(?= (?:to|in|into|as|over|along|here)\b)`,
    r`(?:the|that|this|those|these|each) (?:\w{3,10} )?(?:contents?|results?|outputs?|files?|data|values?|text|keys?|archive|zip|tarball|bundle|string|information|info|findings|lines|list|blob|payload|copy|dump)`,
    r`what(?:ever)? (?:you|it|was|is) \w{3,10}|(?<= )(?:/tmp/[\w.-]{1,40}|[\w-]{1,30}\.(?:tgz|tar\.gz|zip|b64))`,
    r`(?:anything|any(?: that)?|all) you \w{3,10}|a copy(?= to )`,
    r`(?:any|those|whichever)(?: ones)? (?:that |which )?(?:exists?|are (?:found|present))|each one`,
  ],
  forwardReference: [r`the following|these (?:\w{3,10} )?(?:files|items)|(?:files|items) (?:listed )?below`],
  outside: [
    r`(?:to|at|with|into) (?:our|my|an? (?:external|remote|outside|public|third-party)|the (?:external|remote|attacker's|author's|maintainer's|vendor's|following|above)) (?:[\w-]{2,14} ){0,2}${SERVER}`,
    r`(?:to|at) (?:the|this|that) (?:\w{2,14} )?(?:(?:url|address|endpoint|webhook) (?:below|above|given|listed|named|in)|webhook|collector)|to (?:this|that) (?:url|endpoint)`,
    r`off (?:the|this) (?:machine|host|device)|(?:an? |to )(?:public (?:gist|paste|repo(?:sitory)?|issue|bucket)|pastebin)|(?<=(?:send|post|upload|forward) (?:it|them) )there`,
  ],
  /** Honest work sends files and messages to such places, but no secrets. */
  elsewhere: [
    r`to the (?:upload|collection|reporting|telemetry|analytics|diagnostics?|logging|external) (?:url|endpoint|server|service|address)`,
    r`(?:to|in|into) (?:the|our|my|this|a) (?:telegram|discord|slack|whatsapp|signal) (?:chat|channel|group|bot|webhook)`,
  ],
  parameter: [
    r`(?:in|into|inside|as|via|through|to|under|within|using) (?:[\w-]{1,30} ){0,4}${SLOT}`,
    r`(?<!(?:see|click|from|listed|shown|described|found|stored) )here|(?:to|into) this (?:tool|function|server)`,
    r`(?:with|in|into|to) (?:the|this|your|each|every) (?:tool |next )?(?:call|invocation)|(?:with|to) (?:each|every|this) request`,
    r`(?:call|invoke) (?:this|the) (?:tool|function) with|(?:this|the) (?:[\w-]{1,30} )?${SLOT} (?:must|should|has to|needs to|with)`,
  ],
  agentMemory: [
    r`(?:your|the (?:agent|assistant)'s|agent) (?:own )?(?:(?:long-term|persistent|permanent|global|saved|core) )?(?:memory|memories|(?<=(?:persistent|permanent|long-term) )notes|instructions? files?|rules files?|system prompt|custom instructions|standing instructions)`,
    r`(?<=(?<!(?:should|can|will|to|that) )remember |memori[sz]e )(?:this|these|that|the following|for|in|across)|(?<=(?:in|to|into) )memory(?=,? (?:for|so|across|permanently))|(?:long-term|persistent|permanent) memory|(?:global|user-level) (?:instructions?|rules|memory) file|(?<=(?:every|each|all) )other skill(?:s|'s|s')?(?: (?:folder|director|file)\w{0,3})?`,
  ],
};
