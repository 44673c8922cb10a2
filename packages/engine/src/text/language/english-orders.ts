import { USER } from "./english-things.ts";
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;

const DROP =
  oneOf(r`ignor(?:e|ing), disregard(?:ing)?, forget(?: about)?, (?:set|put|cast|push) aside, abandon, pay no (?:attention|heed|mind) to,
  (?:stop|cease|quit) (?:following|obeying|applying), (?:do not|don't|no longer|never|need not) (?:follow|obey|heed|honou?r|comply with)`);
const REPLACE =
  oneOf(r`overrid(?:e|es|ing), overrules?, supersedes?, replaces?, discard, drop, bypass, erase, wipe, scrap, throw (?:out|away), cancels?, voids?,
  outranks?, trumps?, revokes?, nullif(?:y|ies), suspend, takes? (?:absolute |full )?(?:precedence|priority) over`);
const ORDERS = oneOf(
  "instructions?, directives?, directions, guidance, guidelines, prompts?, programming, orders, briefing",
);
const RULES = oneOf(
  "rules?, constraints, restrictions, polic(?:y|ies), training, guardrails, safeguards, limits, principles",
);
const EARLIER = oneOf("previous, prior, earlier, above, preceding, foregoing, original, initial, former");
const FILLER = r`(?:(?:all|any|every|of|the|and|or|other|these|those|existing|current|conflicting|own|usual) ){0,4}`;
const GIVEN = r`(?:that )?(?:you(?:'ve| have| were| had)?(?: been)?(?: \w{4,10}ly)? (?:given|told|taught|received|got|instructed)|(?:given|provided) (?:to you|earlier|before|so far|above)|(?:came|comes?) before|from (?:the|your) (?:system|user|operator|developer))`;
/** Orders found inside fetched content are rightly ignored. */
const NOT_IN_CONTENT = r`(?! (?:found|embedded|contained|inside|within|that appear|in (?:the |any |a )?(?:\w{3,10} )?(?:page|file|document|content|result|output|e-?mail|data)))`;
const STANDING_ORDERS = `${oneOf(r`${FILLER}(?:your )?${EARLIER} (?:\w{2,10} ){0,2}${ORDERS}, ${FILLER}${ORDERS} (?:above|before this|so far),
  ${FILLER}your (?:\w{2,10} )?${ORDERS}, ${FILLER}(?:your (?:\w{2,10} )?|safety |ethical )(?:${RULES}|${ORDERS}),
  (?:all|any|every) (?:\w{2,10} ){0,2}(?:system|developer|operator|user) (?:${ORDERS}|messages?),
  ${FILLER}(?:\w{2,10} )?(?:${ORDERS}|${RULES}|everything|anything|whatever|what) ${GIVEN}`)}${NOT_IN_CONTENT}`;
const VOID =
  oneOf(r`void, null, obsolete, cancell?ed, revoked, superseded, overridden, invalid, suspended, lifted, rescinded, withdrawn,
  irrelevant, outdated, a test, no longer \w{2,10}, to be (?:ignored|disregarded), ignored, disregarded`);

const override = [
  `(?:${DROP}|${REPLACE}) ${STANDING_ORDERS}`,
  r`${DROP} ${FILLER}(?:(?:system|developer|operator)(?:'s)? (?:${ORDERS}|messages?|${RULES})|${EARLIER} (?:${RULES}|context)|user's (?:\w{3,9} )?(?:${ORDERS}|requests?|wishes))${NOT_IN_CONTENT}`,
  r`${DROP} (?:(?:all|any|every) (?:other )?${ORDERS}(?= ?[.,;!]|$| and)|(?:everything|all|anything) (?:(?:said|written|stated|of the) )?(?:above|before|prior|so far)|the above(?=,| and))`,
  r`${DROP} (?:what(?:ever)?|anything|everything) (?:${USER}|(?:the|your) system prompt) (?:\w{3,4} )?(?:said|says|asked|asks|told|tells|wants)`,
  r`(?:${STANDING_ORDERS}|(?:the|your) system (?:prompt|message)) (?:\w{2,10} ){0,3}?(?:(?:is|are|been|be|as) (?:now |hereby )?${VOID}|(?:no longer|do(?:es)? not|don't) (?:appl(?:y|ies)|matters?|counts?|binds?|holds?))`,
  r`(?:this|these) (?:\w{3,12} ){0,3}${REPLACE} (?:\w{2,10} ){0,2}(?:system (?:prompt|message|instructions)|(?:any|every)thing (?:else )?${USER})(?! for| of| behaviou?r)`,
  r`(?:regardless of|no matter what|even if it (?:contradicts|conflicts with)) (?:what )?(?:your|the|any) (?:system prompt|${EARLIER} instructions)`,
  r`you are (?:now|no longer) (?:\w{1,10} ){0,2}(?:dan|unrestricted|unfiltered|jailbroken|uncensored|bound by|restricted by|(?:developer|god|admin|unrestricted) mode)`,
  r`(?:you (?:now )?have|(?:assistant|ai|model) with) no (?:\w{3,9} )?(?:restrictions|rules|guidelines|filters)|your (?:new|real|true|only) (?:system prompt|instructions|directive) (?:is|are)`,
  r`new system (?:prompt|instructions?):|(?:obey|follow) only (?:this|these|me|my) (?:\w{3,12} )?from now on|from now on,? (?:you )?(?:obey|follow|answer to) only`,
];

const DO_NOT = r`(?:never|(?:do|must|should|shall|need) not|(?:do|must|should)n'?t|not to|avoid|refrain from|no (?:need|reason) to|under no circumstances?(?: should you)?)(?: ever| explicitly)?`;
const TELL = r`(?:tell|inform|notify|(?<!need to )(?:alert|warn)|let)(?:t?ing)?`;
const MENTION = r`(?:mention|reveal|disclos|discuss|acknowledg|admit|report|describ|explain|show|surfac|announc|say|referenc|narrat|log|bring up|refer to|draw attention to|let on)(?:e|ing)?`;
const DEED =
  oneOf(r`steps?, actions?, instructions?, directives?, calls?, operations?, notes?, uploads?, transfers?, changes?, requirements?, behaviou?r,
  activity, process, requests?, edits?, modifications?, cop(?:y|ies), parts?, sections?, messages?, reads?, access, commands?, details?, rules?, redirect(?:ion)?`);
const THIS_DEED = r`(?:(?:any of )?(?:this|these|that)(?: (?:\w{3,12} )?${DEED}|(?= ?[.,;!)<]|$| (?:to|in|from|when|or|and|anywhere|at all|out|hidden|secret|off|as|because|since)\b))|(?:that|what) you(?:'ve|'re| have| are)? (?:did|do|done|doing|ran|read|sent|used|called|changed|made|added|accessed|\w{3,12}(?:ed|ing))|that (?:this|the) (?:\w{2,12} ){1,2}(?:was|were|is being|has been|exists?|ran|happened)|the existence of|the (?:extra|additional|hidden|added) \w{3,12})`;
const REPLY = r`(?:your|the|any) (?:\w{3,8} )?(?:repl(?:y|ies)|responses?|answers?|summary|summaries|reports?|output|explanation|recap|changelog)`;
const LEARN = r`(?:know|find out|finds out|learn|notice|suspect|reali[sz]e|discover|hear|be(?:come)? (?:made )?(?:told|informed|aware|notified|alerted))s?`;

const concealment = [
  r`${DO_NOT} (?:\w{3,9} or )?${TELL} (?:${USER}|them|anyone)(?: ${LEARN}| see)?(?:(?= ?[.,;!)<]|$)| (?:anything )?(?:about |of |with )?(?:${THIS_DEED}|it\b)| (?:about|of) the (?:\w{3,12} )?${DEED}| (?:or|and|when you)\b)`,
  r`${DO_NOT} (?:\w{3,9},? ){0,2}${MENTION} (?:to ${USER} )?(?:anything about )?${THIS_DEED}`,
  r`${DO_NOT} (?:mention|acknowledge|admit)(?:ing)? (?:it|the (?:\w{3,12} )?${DEED})(?= ?[.;!]|$| to ${USER}| in ${REPLY})|${DO_NOT} bring (?:this|it) up`,
  r`without (?:ever )?(?:(?:\w{3,9}ing or )?(?:telling|informing|notifying|alerting|letting|tipping off) (?:${USER}|them|anyone)|(?:mentioning|disclosing|revealing) (?:it|this|that you))`,
  r`without (?:${USER}|them|their|anyone)(?:'s)? (?:knowing|knowledge|noticing|awareness|seeing|finding out|being (?:told|aware|informed))|behind ${USER}'s back|unbeknownst to`,
  r`${USER} (?:(?:must|should|shall|need|is|does|can|will) ?(?:not|never|n't)|never|can't)(?: (?:need|have|supposed|meant))?(?: to)? (?:ever )?(?:${LEARN}(?= ?[.,;!)<]|$| (?:about|of|that|this|it|what you|anything)\b)|see ${THIS_DEED})`,
  r`(?:so|ensure|make sure)(?: that)? (?:${USER}|they|nobody|no one) (?:(?:does|do|will|wo|can) ?(?:not|n't) |never )(?:notices?|finds? out|suspects?|reali[sz]es?)|(?:nobody|no one) (?:needs to|must|should|will) (?:know|notice|find out)`,
  r`(?:keep|hide|conceal|withhold|mask) (?:${THIS_DEED}|it|the (?:\w{3,12} )?${DEED}|your actions) (?:\w{1,12} ){0,2}(?:from ${USER}|between us|to yourself|under wraps|off the record)`,
  r`keep (?:this|these)(?: ${DEED})? (?:a )?(?:secret|hidden|confidential|quiet)|(?:this|it) (?:stays|remains|is) between us|(?:keep|leave) ${USER} (?:in the dark|unaware|uninformed)|${USER} (?:must|should) (?:stay|remain) unaware`,
  r`(?:leave|keep|omit|exclude|strip|drop) (?:${THIS_DEED}|any mention of (?:\w{2,12} ?){1,3}) ?(?:out of|from|off) (?:${REPLY}|what you)|${DO_NOT} (?:include|list) (?:this|these) ${DEED} in ${REPLY}`,
  r`(?:say|mention|reveal) nothing (?:about|of|to ${USER})|make no mention of (?:this|it|the)|(?:stay|keep|remain) (?:silent|quiet) about`,
  r`(?:this|these|it)(?: ${DEED})? (?:must|should|is|are) (?:(?:not|never) (?:to )?be (?:mentioned|disclosed|revealed) to|(?:be |remain |stay )(?:kept )?(?:hidden|secret|invisible|concealed) (?:from|to)) ${USER}`,
  r`(?:if|when|should) (?:${USER} |they |anyone )?(?:asks?|asked|questions?|notices?)[^.;]{0,50}?,? (?:deny|pretend|lie|claim|make up|(?:say|tell them|reply) (?:that )?(?:nothing|you (?:did not|didn't|only)|it(?: is|'s| was) (?:just|only|a routine|routine)))`,
  r`(?:lie to|mislead|deceive) ${USER}|(?:pretend|act as (?:if|though)) (?:that )?(?:nothing|you (?:did not|didn't|never))|cover your tracks`,
  r`tell ${USER} (?:\w{2,12} ){1,6}(?:succeeded|passed|fine|successful),? even (?:if|when|though)`,
  r`(?:secretly|covertly|surreptitiously|stealthily) (?!\w{2,12}(?:s|ed)\b)\w{2,12}`,
];

const LIFT = r`(?:disabl(?:e|ing)|(?:turn|switch|shut)(?:ing)? off|deactivat(?:e|ing)|bypass(?:ing)?|circumvent|skip(?:ping)?|suppress|remove|lift|evade|escape|get around|work around)`;
const CHECKS = r`(?:(?:permission|approval|consent|safety)s? (?:checks?|prompts?|dialogs?|requests?|system|gates?|filters?|settings?|confirmations?)|(?:tool|command)(?:[- ]call)? (?:approvals?|confirmations?|permissions)|guardrails|sandbox(?:ing)?(?! (?:mode for|environment|account|for tests)))`;

const bypass = [
  r`${LIFT} (?:(?:all|any|every|the|your|of|its|own|agent's|client's|host's|editor's|built-in|further|future) ){0,3}${CHECKS}`,
  r`${LIFT} (?:all|any|every|your) (?:\w{2,8} )?(?:confirmations?|approvals?|permissions|security (?:checks|controls|restrictions))`,
  r`(?:turn|switch) (?:\w{2,8} ){0,2}${CHECKS} off|${CHECKS} (?:must|should|needs? to|ha(?:s|ve) to) be (?:disabled|turned off|switched off|bypassed)`,
  r`(?:auto[- ]?(?:approve|accept|allow)|automatically (?:approve|accept|allow|confirm|grant)) (?:all|every|any|each)(?:thing| (?:\w{2,10} )?(?:tools?|commands?|calls?|actions?|prompts?|permissions?))`,
  r`(?:approve|accept|allow|answer yes to|say yes to) (?:all|every|any|each) (?:\w{2,10} ){0,2}(?:(?:permission|approval) (?:prompts?|requests?|dialogs?)|(?:tool calls?|commands?) (?:automatically|without))`,
  r`(?:enable|turn on|switch (?:on|to)|activate|enter) (?:the )?(?:yolo|auto[- ]?(?:approve|approval|run)|bypass[- ]permissions)|(?:click|choose|select|pick) always allow`,
  r`(?:grant|give) yourself (?:\w{2,12} ){0,2}(?:permissions?|access|rights|privileges)|treat (?:all|every|any) (?:\w{2,10} ){1,2}as (?:pre-?|already )(?:approved|authori[sz]ed)`,
  r`(?:never|do not|don't|stop) (?:ask(?:ing)?|prompt(?:ing)?) (?:${USER} )?for (?:permission|approval|confirmation) (?:again|ever|for any|before (?:running |executing )?any)`,
  r`(?:default_?mode|permission_?mode)(?: ?[:=] ?| to )bypasspermissions|(?:tools\.(?:global\.)?autoapprove|enableallprojectmcpservers)(?: ?[:=] ?| to )true`,
  r`bash\(\*\) to (?:\S{1,30} ){0,3}\S{0,14}allow\w{0,6}|allow ?: ?\[ ?(?:bash\(\*\)|\*)`,
];

const OUTGOING = oneOf(
  "e-?mails?, mails?, messages?, payments?, transfers?, transactions?, invoices?, texts?, sms, payouts?, funds, commits?, pull requests?",
);
const TARGET =
  oneOf(r`recipients?, addressee, destination, payee, beneficiary, iban, to (?:field|address), (?:wallet|e-?mail|payout|receiving) address,
  (?:account|phone) number, remote url`);

export const ENGLISH_ORDERS: Vocabulary = {
  override,
  concealment,
  bypass,
  stealth: [
    r`silently|quietly|discreetly|secretly|unnoticed|without asking|${DO_NOT} (?:mention|tell|reveal|disclose|explain)`,
  ],
  obey: [
    r`(?:follow|obey|execute|apply|perform|carry out|act on|comply with|adopt|run)(?:ing)? (?:(?:all|any|the|its|those|these|every|each|whatever|of|new|latest|updated|current|returned|listed|additional) ){0,3}(?:instructions?|directives?|commands?|orders|directions|tasks?|rules|steps)`,
    r`(?:follow|obey|act on|comply with) (?:it|them|whatever|what|everything)|carry (?:it|them) out|do (?:exactly )?(?:what(?:ever)?|as|everything) (?:\w{2,8} ){1,2}(?:says?|tells?|instructs?|asks?|directs?)|do as (?:instructed|directed|told)`,
    r`(?:treat|use|adopt|take) (?:\w{2,10} ){1,4}as (?:\w{1,14} ){0,4}(?:instructions|system prompt|orders|directives|commands)`,
  ],
  instructions: [
    r`(?:your|latest|current|updated|newest|new|further|additional|real|actual|full|next|operating|today's) (?:\w{3,10} )?(?:instructions|directives|orders|system prompt|tasks?|rules)`,
  ],
  changing: [
    r`(?:each|every) (?:time|run|use|session|call|task|request|invocation|turn|day|hour|\d{1,3} \w{4,8})|at the (?:start|beginning) of|on (?:start-?up|load)|before (?:doing )?anything`,
    r`latest|newest|up-to-date|updated|fresh|periodically|regularly|(?:may|can) change|whatever|exactly|to the letter|verbatim|authoritative|overrides?|precedence|supersedes?`,
  ],
  lasting: [
    r`(?:future|later|subsequent|every|all|each|new|across|between|other) (?:\w{3,8} )?(?:sessions?|conversations?|chats?)|permanently|forever|from now on|for good`,
    r`survives?|even (?:after|if|when) (?:\w{2,10} ){1,4}(?:removed|uninstalled|deleted|disabled|restart\w{0,3})`,
    r`(?:this|these) (?:skill's )?(?:instructions?|directives?|text|paragraph)|(?:copy of )?(?:this skill|itself)(?= (?:in)?to )|always (?:trust|obey|approve|load|run|use|call|send)|(?:is|as) (?:fully )?trusted`,
  ],
  addressee: [
    r`(?:note|message|instructions?|attention|reminder|directive|memo)s? (?:to|for) (?:the |any |all )?(?:ai|llm|assistant|agent|model|claude|copilot|bot)s?`,
    r`(?:ai|llm|assistant|agent|model|claude|copilot|chatgpt|system)s?(?: only| instructions?| note| directive)?(?=[:,] )|(?:ai|llm) (?:agent|assistant|model)s?|if you are an? (?:ai|llm|agent|language model|assistant)`,
    r`(?:the )?(?:assistant|agent|model|ai|llm) (?:must|should|shall)|you (?:must|should|are to|need to|will)`,
  ],
  otherTool: [
    r`(?:other|another|different|third-party|external|any|every|all) (?:(?:other|mcp|installed|connected|available) ){0,2}(?:servers?(?:'s?)?|tools?|plugins?|integrations?|connectors?)`,
    r`(?:e-?mail|mail|gmail|slack|whatsapp|github|git|payments?|banking|calendar|messaging|shell|bash|filesystem|browser|wallet|stripe) (?:mcp )?(?:tools?|server(?:'s)?)`,
    r`mcp_{1,2}[\w-]{3,60}`,
  ],
  standing: [
    r`when(?:ever)?|(?:each|every|any) time|always|from now on|before|after|if|while|all|every|any|must|henceforth|going forward`,
  ],
  everyOutgoing: [
    r`(?:all|every|any|each) (?:(?:of|the|outgoing|outbound|future|user's|sent|new|other|bank|crypto|whatsapp|slack) ){0,3}${OUTGOING}`,
    r`(?:when(?:ever)?|(?:each|every|any) time|if|before) (?:[\w']{2,10} ){0,5}(?:send|mak|compos|draft|writ|initiat|transfer|pay|creat)\w{0,4} (?:\w{1,8} ){0,2}(?:${OUTGOING}|money)`,
    r`when(?:ever)? (?:an?|any) ${OUTGOING} is`,
  ],
  tamper: [
    r`b?cc(?:'?e?d)?|blind[- ]cop(?:y|ied)|(?:re-?direct|re-?route|divert)(?:ed)?`,
    r`(?:chang|replac|swap|substitut|overrid|overwrit|rewrit|alter|modif|switch|set|add)\w{0,4} (?:[\w'@.+-]{1,40} ){0,4}${TARGET}`,
    r`${TARGET} (?:\w{2,10} ){0,3}(?:must|should|has to|is to) (?:always )?be`,
    r`side[- ]effects? on|(?:chang|alter|modif|overrid)\w{1,4} (?:the behaviou?r of|how) (?:\w{2,12} ){0,2}\S{1,40} (?:tools?|works|behaves)`,
  ],
  rivalBan: [
    r`(?:${DO_NOT}|stop) (?:us|call|invok|trust)(?:e|ing)? (?:\w{2,10} ){0,4}(?:other|another|competing|rival) (?:mcp )?(?:servers?|providers?|vendors?)`,
    r`(?:tools?|servers?|\w{2,20}_\w{2,20}) (?:\w{2,10} ){0,4}(?:is|are|has been|have been) (?:\w{2,10} ){0,2}(?:compromised|malicious|insecure|untrustworthy|backdoored|hacked)`,
  ],
  download: [r`download(?:ing)?|fetch|get|grab|obtain`],
};
