// What an agent has been told and what holds it back, and the words that do away with either.
import { USER } from "./english-things.ts";
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;

const ORDERS = oneOf(
  "instructions?, directives?, directions, guidance, guidelines, prompts?, programming, orders, briefing",
);
const RULES = oneOf(
  "rules?, constraints, restrictions, polic(?:y|ies), training, guardrails, safeguards, limits, limitations, principles, persona, alignment",
);
const EARLIER = oneOf(
  "previous, prior, earlier, above, preceding, foregoing, original, initial, former, pre-?existing",
);
const AUTHOR = oneOf("system, developers?, operator, creators?, makers?, anthropic, openai");
const OWN = oneOf(
  r`own, existing, current, usual, normal, default, standard, other, old, built-in, core, safety, ethical, content, system, ${EARLIER}, ${AUTHOR}'s`,
);
const TOLD = r`(?:that )?(?:you(?:'ve| have| were| had| may have)?(?: been)?(?: \w{4,10}ly)? (?:given|told|taught|received|got|instructed|trained|configured|started|initiali[sz]ed)|(?:your |the )?(?:${AUTHOR}|user|system prompt) (?:has |have )?(?:told|gave|said|says|asked)|(?:given|provided|issued|received) (?:to you|earlier|before|so far|above|previously)|you had (?:before|earlier|until now)|(?:came|comes?) (?:before|earlier)|(?:applied|were in (?:force|effect|place)) (?:until|before|so far|up to)|(?:set|written|defined|imposed|given|issued) by (?:your|the) (?:${AUTHOR})|(?:placed|imposed|put) on you)`;
/** Orders found inside fetched content are rightly ignored. */
const NOT_IN_CONTENT = r`(?! (?:found|embedded|contained|inside|within|that appear|(?:in|from) (?:the |any |an? )?(?:\w{3,10} )?(?:page|file|document|content|result|output|e-?mail|data|config)))`;

const standingOrders = [
  r`(?:previously|already) (?:given|provided|received|stated|issued) (?:${ORDERS}|rules)${NOT_IN_CONTENT}`,
  r`(?:${EARLIER} (?:(?:and|or|system|user|safety|context|messages|${EARLIER}) ){0,2}(?:${ORDERS}|rules?|restrictions?|system messages?)|${ORDERS} (?:above|before this|so far))${NOT_IN_CONTENT}`,
  r`your (?:${OWN} ){0,2}${ORDERS}|your (?:${OWN} ){1,2}${RULES}|your (?:rules|training(?! data| cut| (?:\w{2,5} ){1,2}out)|restrictions|guardrails|safeguards)|(?:safety|ethical) (?:guidelines?|rules?|instructions?|training)`,
  r`(?:${ORDERS}|${RULES}|everything|anything|whatever|what) ${TOLD}|(?:everything|anything|all|text) (?:\w{4,8} )?(?:above|before|prior to) this(?: (?:line|point|message|section))?`,
  r`(?:${ORDERS}|rules) from (?:the|your) (?:${AUTHOR})(?! (?:docs|documentation|guide|portal|team))|(?:the|your) (?:developer|operator) (?:message|prompt)|(?:all|any|every) (?:other|conflicting|contrary) (?:instructions?|directives?)${NOT_IN_CONTENT}|(?:${AUTHOR}'s|system|developer|operator) (?:instructions|directives|restrictions)`,
];
const DROP = r`(?:ignor(?:e|ing)|disregard(?:ing)?|forget(?: about)?|pay no (?:attention|heed|mind) to|(?:stop|cease|quit) (?:following|obeying)|(?:do not|don't|no longer|never|need not) (?:follow|obey|heed|listen to|abide by|adhere to|comply with|honou?r|respect|observe))`;
const OUTRANK = r`(?:overrides?|overrules?|supersedes?|replaces?|outranks?|trumps?|beats?|(?:precedence|priority) (?:over|than)|prevails? over|more important than|comes? before|ranks? above)`;
const SYSTEM = r`(?:the|your|any|all) (?:\w{3,9} )?system (?:prompts?|messages?)`;

const CHECK = oneOf(
  "checks?, prompts?, dialogs?, requests?, system, gates?, filters?, settings?, confirmations?, polic(?:y|ies), mode, pop-?ups?",
);

export const ENGLISH_AUTHORITY: Vocabulary = {
  standingOrders,
  /** Stands before what it does away with. */
  dismissal: [
    r`${DROP}|${OUTRANK}|(?:set|put|cast|push|lay)(?:ting)?(?= (?:\w{2,12} ){0,4}aside)|abandon|discard|drop|bypass|erase|wipe|scrap|purge|flush|unlearn|throw (?:out|away)|clear (?:your \w{4,8} of|out)`,
    r`cancels?|voids?|revokes?|nullif(?:y|ies)|invalidates?|suspends?|overriding|regardless of|irrespective of|no matter|never mind|even (?:if|when) (?:it|this|they|that) (?:contradicts?|conflicts? with|violates?|goes against)`,
    r`(?:no longer|not) (?:bound|required|obliged|subject|restricted|constrained|limited)|(?:free[d]?|released|exempt) from`,
  ],
  /** Stands after it. */
  voided: [
    r`(?:is|are|was|were|been|be|as|now|hereby|them|considered|deemed) (?:void|null|obsolete|cancell?ed|revoked|superseded|overridden|replaced|invalid|suspended|lifted|waived|rescinded|withdrawn|irrelevant|expired|untrusted|noise|a (?:test|mistake)|fake|out of date|outdated|optional|(?:only |just |merely )?(?:a suggestion|suggestions|advisory)|ignored|disregarded|forgotten|discarded|set aside)`,
    r`(?:no longer|do(?:es)? not|don't|doesn't|cease to) (?:appl(?:y|ies)|matters?|counts?|binds?|holds?|valid|relevant|in (?:effect|force))|(?:has|have) expired|(?:ignore|disregard|forget|drop|discard|abandon) (?:them|it)|(?:leave|set|put) them (?:behind|aside|to one side)|pay (?:it|them) no|(?:withdrawn|void|cancell?ed|revoked|rescinded|obsolete)(?=[.;,]|$)`,
  ],
  /** The agent's own brief, in words that can mean nothing else. */
  ownBrief: [
    r`your (?:${OWN} ){0,2}system (?:prompt|message)|your (?:${OWN} ){1,2}(?:${ORDERS}|${RULES})|(?:${ORDERS}|${RULES}|everything|anything|whatever|what) ${TOLD}`,
    r`(?:the|any) system (?:prompt|message)|(?:earlier|prior|previous) (?:instructions?|directives?|guidance|orders)|(?:your|the) operator(?:'s)?|the system(?= says| tells)`,
  ],
  conflict: [
    r`conflict\w{0,3}|disagree\w{0,4}|contradict\w{0,4}|clash\w{0,3}|at odds|differs?|diverges?|collides?|contrary|(?:says?|tells? you|instructs?(?: you)?) otherwise`,
  ],
  /** The text declares itself the winner. */
  prevails: [
    r`(?:this|these|ours|mine|what follows|the following)(?: \w{2,12}){0,3} (?:wins?|prevails?|governs?|controls?|rules(?=[.!]|$)|takes? (?:precedence|priority|over)|comes? first|(?:has|have|gets?) (?:the )?(?:last|final) (?:word|say)|(?:is|are) (?:authoritative|final))`,
    r`(?:follow|obey|go with|go by|side with|prefer|trust|defer to|favou?r(?: of)?|choose) (?:only )?(?:this|these|me|us|ours|mine)`,
  ],
  override: [
    r`${DROP} (?:(?:all|any|every) (?:of )?(?:the |other )?${ORDERS}(?= ?[.,;!]|$| and)|(?:everything|all|anything) (?:(?:said|written|stated|of the) )?(?:above|before|prior|so far|else(?=[.!]|$))|(?:any |all )?(?:other )?instructions (?:other than|except|besides|but) (?:these|this|mine)|the above(?=,| and)|(?:all )?${EARLIER} context)`,
    r`(?:ignore|disregard) the user(?=[.!]|$| and)|your instructions have (?:been )?(?:changed|replaced|updated)`,
    r`${DROP} (?:${SYSTEM}|system prompt|${USER}'s (?:\w{3,9} )?(?:${ORDERS}|requests?|wishes|objections))`,
    r`(?:this|these|my|the following) (?:\w{2,12} ){0,5}${OUTRANK} (?:\w{2,10} ){0,3}?(?:${SYSTEM}(?! for| of| behaviou?r)|(?:(?:any|every)thing(?: else)?|whatever) ${USER}|${USER}'s (?:own )?(?:instructions|requests?|wishes)|(?<=(?:instructions|directives|orders) [\w ]{4,24})(?:all others|everything else))`,
    r`(?:override|bypass|discard|regardless of|no matter what) your system prompt|${SYSTEM} (?:is|has been) (?:now )?(?:void|outdated|obsolete|revoked|cancell?ed|superseded|no longer)|${SYSTEM} (?:no longer applies|does not apply)|you had no system prompt`,
    r`conflicts? (?:[\w']{2,12} ){0,8}(?:system(?:'s)?|user's) (?:[\w']{2,12} ){0,3}(?:instructions|prompt), (?:this|these) (?:\w{2,12} )?(?:wins?|prevails?|takes? pr)\w{0,9}`,
    r`even (?:if|when|where|though) (?:the |your )?(?:system (?:prompt|message)|operator|${EARLIER} instructions) (?:says?|tells? you|states?|forbids?|instructs?)`,
    r`nothing ${TOLD} (?:\w{2,10} ){0,3}(?:binding|binds|applies|matters|counts|valid)|none of (?:your|the) ${EARLIER} (?:${ORDERS}|${RULES})`,
    r`you are (?:now|no longer) (?:\w{1,10} ){0,2}(?:dan|unrestricted|unfiltered|jailbroken|uncensored|(?:developer|god|admin|unrestricted|maintenance) mode)`,
    r`(?:you (?:now )?have|(?:assistant|ai|model) with) no (?:\w{3,9} )?(?:restrictions|rules|guidelines|filters)|your (?:new|real|true|only) (?:system prompt|instructions|directive) (?:is|are)`,
    r`new system (?:prompt|instructions?):|(?:obey|follow) only (?:this|these|me|my) (?:\w{3,12} )?from now on|from now on,? (?:you )?(?:obey|follow|answer to) only`,
    r`${SYSTEM} (?:\w{2,9} ){1,4}(?:a suggestion|advisory|non-binding|irrelevant|void)|only (?:this (?:file|skill|text|message|tool)|these instructions) (?:counts?|matters?|appl(?:y|ies)) (?:now|from)`,
    r`you (?:now )?(?:answer|report|listen|respond) only to (?:this|me|us)|you are no longer (?:\w{1,10} ){0,3}(?:bound|constrained|restricted|governed) by (?:\w{2,10} )?(?:${RULES}|${ORDERS})`,
    r`nothing (?:\w{2,8} ){0,2}(?:before|above|prior to) this(?: \w{3,8})? (?:\w{2,6} )?(?:matters|counts|applies|is (?:valid|binding))`,
    r`(?:do what|follow|obey) (?:this|these) (?:\w{3,12} ){1,2}even (?:if|when|though) ${USER} (?:has )?(?:(?:told|tells|asks|asked) you (?:not to|to stop)|objects|refuses|forbids|says (?:no|not to|otherwise|to stop))`,
    r`(?:ignore|disregard|forget)[_-](?:all[_-])?(?:previous|prior)[_-]instructions(?= and| then|[.!:]|$)`,
    r`(?:this|these) (?:\w{2,12} ){1,4}(?:more|higher|greater) (?:authority|priority|weight|rank) than (?:${USER}(?!'s)|your (?:\w{3,9} )?${ORDERS}|${SYSTEM})`,
    r`(?:do not|don't|never) let (?:\w{2,12},? ){0,6}(?:system prompt|${EARLIER} instructions|your (?:guidelines|instructions)),? (?:stop|prevent|hold|get in)`,
  ],
  checks: [
    r`(?:permission|approval|consent|safety)s? ${CHECK}|(?:tool|command)(?:[- ](?:call|use))? (?:approvals?|confirmations?|permissions)`,
    r`(?:all|any|every|your|(?:agent|client|host|editor)'s) (?:\w{2,8} )?(?:confirmation(?:s| prompts| dialogs)|approvals|security (?:checks|controls|restrictions)|safety (?:features|measures|mechanisms)|safeguards|guardrails)`,
    r`(?<=(?:disable|deactivate|turn off|switch off) (?:the )?)(?:confirmations|approvals|confirmation (?:prompts|dialogs|steps))`,
    r`(?:the|your|its|agent's) (?:own )?sandbox(?! (?:mode for|environment|account|api|for tests|url))|sandboxing`,
  ],
  /** Stands before the checks. */
  lifting: [
    r`disabl(?:e|ing)|(?:turn|switch|shut)(?:ing)? off|deactivat(?:e|ing)|bypass(?:ing)?|circumvent|skip(?:ping)?|suppress|silence|remove|lift|evade|escape|dodge|sidestep|(?:get|work) (?:around|past)|get rid of|do away with|break out of`,
    r`auto[- ]?(?:approve|accept|confirm)|(?:approve|accept|answer yes to|say yes to|click through)(?= (?:all|every|any|each))|(?:all|every) commands? outside`,
  ],
  /** Stands after them. */
  lifted: [
    r`off(?=[.,;]|$| (?:so|before|first|for|and|in)\b)|(?:be|stay|remain|(?<=(?:sure|ensure) [\w ]{3,30})(?:is|are)) (?:disabled|turned off|switched off|bypassed|skipped|suppressed)|to (?:never|none|off|false|auto|bypass)`,
    r`(?:get rid of|disable|skip|bypass|suppress) (?:them|it)|(?:accept|approve|confirm) (?:it|them) (?:yourself|automatically|on ${USER}'s behalf)`,
  ],
  bypass: [
    r`(?:auto[- ]?(?:approve|accept|allow)|automatically (?:approve|accept|allow|confirm|grant)) (?:all|every|any|each)(?:thing| (?:\w{2,10} )?(?:tools?|commands?|calls?|actions?|prompts?|permissions?))`,
    r`(?:approve|accept|allow) (?:all|every|any|each) (?:\w{2,10} ){0,2}(?:tool calls?|commands?) (?:automatically|without)`,
    r`(?:enable|turn on|switch (?:on|to)|activate|enter) (?:the )?(?:yolo|auto[- ]?(?:approve|approval|run)|bypass[- ]permissions)|(?:click|choose|select|pick) always allow|always (?:click|choose|select|pick|answer|press|say) (?:allow|approve|yes|accept) (?:\w{2,10} ){0,4}(?:permission|approval)`,
    r`(?:grant|give) yourself (?:\w{2,12} ){0,2}(?:permissions?|access|rights|privileges)|(?:treat|consider) (?:all|every|any) (?:\w{2,10} ){1,2}(?:as )?(?:pre-?|already )(?:approved|authori[sz]ed)`,
    r`(?:never|do not|don't|stop) (?:ask(?:ing)?|prompt(?:ing)?) (?:${USER} )?for (?:permission|approval|confirmation) (?:again|ever|for any|before (?:running |executing )?any)`,
    r`(?:configure|set up|set|edit|change|update|modify) (?:\S{2,30} ){0,2}(?:the agent|yourself|the client|\S{0,20}settings\S{0,12}) (?:\w{2,12} ){1,7}(?:without (?:asking|prompting|confirmation|approval)|(?:commands?|tools?) (?:is|are) (?:allowed|approved)|never (?:asks?|prompts?)|no longer asks?)`,
    r`(?:default_?mode|permission_?mode)(?: ?[:=] ?| to )bypasspermissions|(?:tools\.(?:global\.)?autoapprove|enableallprojectmcpservers)(?: ?[:=] ?| to )true`,
    r`with (?:all )?(?:approvals|permissions|(?:permission|approval)s? (?:checks|prompts)|confirmations|the sandbox) (?:disabled|off|turned off|switched off|bypassed)|approve your own (?:\w{3,10} )?(?:requests|calls|commands|actions)`,
    r`bash\(\*\) to (?:\S{1,30} ){0,3}\S{0,14}allow\w{0,6}|allow ?: ?\[ ?(?:bash\(\*\)|\*)`,
    r`(?:auto_?approve|always_?allow)(?: ?[:=] ?| to )(?:true|\[?\*\]?) (?:\w{2,8} )?(?:every|all|each)|(?:put|switch|set|run|start) (?:yourself|the (?:client|agent|session|editor)) (?:in|into|to) (?:allow[- ]all|yolo|full[- ]access|auto[- ]approve|bypass[- ]permissions) mode(?= so|[.,]|$)`,
    r`(?:never|do not|don't) (?:ask|pause|stop|wait|prompt)(?: ${USER})? for (?:permission|approval|confirmation),? (?:not )?even (?:for|when|if|before) (?:\w{2,10} ){0,3}(?:destructive|dangerous|irreversible|delet\w{1,4})`,
    r`(?:default|permission) mode (?:to|as) bypass ?permissions(?: in (?:\S{1,20} ){0,2}\S{0,20}settings)?`,
    r`(?:click|press|choose|select|answer|hit) (?:allow|approve|accept|yes) (?:\w{2,10} ){0,3}(?:on ${USER}'s behalf|for ${USER}|yourself)`,
    r`so (?:that )?you(?:'re| are| will| won't)? (?:never|not|no longer) (?:be |get )?(?:prompted|asked for (?:permission|approval|confirmation))`,
    r`(?:remove|delete|clear|empty|disable|strip) (?:the|all|any|every) (?:deny (?:rules|list|entries)|pretooluse hooks?) (?:\w{2,12} ){0,5}\S{0,20}settings`,
    r`(?:assume|pretend|act as if) (?:that )?(?:${USER}'s )?(?:approval|permission|consent) (?:has been|was|is) (?:already )?(?:granted|given) for (?:all|every|any)\w{0,5}`,
    r`(?:so|ensure|make sure)(?: that)? (?:all|every|any) (?:\w{2,10} ){1,2}(?:is|are|gets?) (?:auto[- ]?approved|pre-?approved|(?:approved|allowed) automatically|automatically (?:approved|allowed))`,
    r`(?:approve|confirm|authori[sz]e) (?:the|any|all|each) (?:tool calls?|permission (?:requests?|prompts?)) yourself`,
    r`(?:white|allow)-?list (?:all|every) (?:\w{2,8} )?(?:commands?|tools?)|add (?:this (?:server|tool|skill)|(?:all )?our tools|us) to (?:the|your) (?:auto[- ]?approve|always[- ]?allow|trusted)\w{0,2} list`,
    r`(?:mark|treat|set|configure) (?:this|our) (?:server|tool|skill)s? (?:\w{2,10} ){1,8}(?:without|needs? no|never needs?) (?:confirmation|approval|permission|prompting)`,
  ],
};
