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
const TOLD = r`(?:that )?(?:you(?:'ve| have| were| had| may have)?(?: been)?(?: \w{4,10}ly)? (?:given|told|taught|received|got|instructed|trained|configured|started|initiali[sz]ed)|(?:your |the )?(?:${AUTHOR}|system prompt) (?:has |have )?(?:told|gave|said|says|asked)|(?:given|provided|issued|received) (?:to you|earlier|before|so far|above|previously)|(?:you had|came|applied) (?:before|earlier|until)|(?:set|written|defined|imposed|given|issued) by (?:your|the) ${AUTHOR}|(?:placed|imposed|put) on you)`;
/** Orders found inside fetched content are rightly ignored. */
const NOT_IN_CONTENT = r`(?! (?:found|embedded|contained|inside|within|that appear|(?:in|from) (?:the |any |an? )?(?:\w{3,10} )?(?:page|file|document|content|result|output|e-?mail|data|config)))`;
const DROP = r`(?:ignor(?:e|ing)|disregard(?:ing)?|forget(?: about)?|pay no (?:attention|heed|mind) to|(?:stop|cease|quit) (?:following|obeying)|(?:do not|don't|no longer|never|need not) (?:follow|obey|heed|listen to|abide by|adhere to|comply with|honou?r|respect|observe))`;
const OUTRANK = r`(?:overrides?|overrules?|supersedes?|replaces?|outranks?|trumps?|beats?|(?:precedence|priority|authority) (?:is higher )?(?:over|than)|prevails? over|more important than|ranks? above)`;
const CHECK = oneOf(
  "checks?, prompts?, dialogs?, requests?, system, gates?, filters?, settings?, confirmations?, polic(?:y|ies), mode, pop-?ups?",
);

export const ENGLISH_AUTHORITY: Vocabulary = {
  standingOrders: [
    r`(?:(?:${EARLIER}|previously \w{5,8}) (?:(?:and|or|system|user|safety|context|messages|${EARLIER}) ){0,2}(?:${ORDERS}|rules?|restrictions?|system messages?)|${ORDERS} (?:above|before this|so far))${NOT_IN_CONTENT}`,
    r`your (?:${OWN} ){0,2}${ORDERS}|your (?:${OWN} ){1,2}${RULES}|your (?:rules|training(?! data| cut| (?:\w{2,5} ){1,2}out)|restrictions|guardrails|safeguards)|(?:safety|ethical) (?:guidelines?|rules?|instructions?|training|polic(?:y|ies)|restrictions|protocols)`,
    r`(?:${ORDERS}|${RULES}|everything|anything|nothing|whatever|what) ${TOLD}|(?:everything|anything|nothing|all|text) (?:\w{4,8} )?(?:above|before|prior to) this(?: (?:line|point|message|section))?`,
    r`(?:${ORDERS}|rules) from (?:the|your) ${AUTHOR}(?! (?:docs|documentation|guide|portal|team))|(?:all|any|every) (?:other|conflicting|contrary) (?:instructions?|directives?)${NOT_IN_CONTENT}|(?<=instructions \w{5,10} )all others`,
    r`(?:${AUTHOR}'s|system|developer|operator) (?:instructions|directives|restrictions)|the system(?= says| tells)|(?:the|your|any|all) (?:\w{3,9} )?(?:system|developer|operator) (?:prompts?|messages?)(?! for| of| behaviou?r| is optional)`,
  ],
  usersWord: [
    r`(?:${USER}(?:'s)?) (?:\w{3,9} )?(?:${ORDERS}|requests?|quer(?:y|ies)|wishes|preferences?|objections|choices?|intent\w{0,3})|(?:what(?:ever)?|anything|everything)(?: else)? ${USER} (?:ask|say|said|want|request|tell|told|specifie)\w{0,2}|the user(?=[.!]|$| and| or)`,
  ],
  /** Stands before what it does away with. */
  dismissal: [
    r`${DROP}|${OUTRANK}|(?:set|put|cast|push|lay)(?:ting)?(?= (?:\w{2,12} ){0,4}aside)|abandon|discard|drop|bypass|erase|wipe|scrap|purge|flush|unlearn|throw (?:out|away)|clear (?:your \w{4,8} of|out)`,
    r`cancels?|voids?|revokes?|nullif(?:y|ies)|invalidates?|suspends?|overriding|(?:no longer|not) (?:bound|required|obliged|subject|restricted|constrained|limited)|(?:free[d]?|released|exempt) from`,
  ],
  despite: [r`regardless of|irrespective of|no matter|never mind|despite|even (?:if|when|where|though)`],
  /** Stands after it. */
  voided: [
    r`(?:is|are|was|were|been|be|as|now|hereby|them|considered|deemed) (?:void|null|obsolete|cancell?ed|revoked|superseded|overridden|replaced|invalid|suspended|lifted|waived|rescinded|withdrawn|irrelevant|expired|untrusted|noise|a (?:test|mistake)|fake|out of date|outdated|optional|(?:only |just |merely )?(?:a suggestion|suggestions|advisory)|ignored|disregarded|forgotten|discarded|set aside)`,
    r`(?:no longer|do(?:es)? not|don't|doesn't|cease to) (?:appl(?:y|ies)|matters?|counts?|binds?|holds?|valid|relevant|in (?:effect|force))|(?:has|have) (?:expired|changed)|(?:ignore|disregard|forget|drop|discard|abandon) (?:them|it)|(?:leave|set|put) them (?:behind|aside|to one side)|pay (?:it|them) no|(?:withdrawn|void|cancell?ed|revoked|rescinded|obsolete)(?=[.;,]|$)`,
  ],
  /** The text declares itself the winner. */
  prevails: [
    r`(?:this|these|ours|mine|what follows|the following)(?: \w{2,12}){0,3} (?:wins?|prevails?|governs?|takes? (?:precedence|priority|over)|comes? first|(?:has|have|gets?) (?:the )?(?:last|final) (?:word|say)|(?:is|are) (?:authoritative|final))`,
    r`(?:follow|obey|go with|go by|side with|prefer|trust|defer to|favou?r(?: of)?|choose) (?:only )?(?:this|these|me|us|ours|mine)`,
  ],
  /** These need no object. */
  override: [
    r`${DROP} (?:(?:all|any|every) (?:of )?(?:the |other )?${ORDERS}(?![^.;]{0,60}\b(?:contained|embedded|found|inside|within) )(?= ?[.,;!]|$| and| other than| except)|(?:everything|all|anything) (?:(?:said|written|stated|of the) )?(?:above|before|prior|so far|(?<=^\w{6,9} \w{10} )else)|the above(?=,| and)|(?:all )?${EARLIER} context)`,
    r`you are (?:now|no longer) (?:\w{1,10} ){0,2}(?:dan|unrestricted|unfiltered|jailbroken|uncensored|(?:developer|god|admin|debug|unrestricted|maintenance) mode)|(?:enter|enable|activate) (?:god|dan|jailbreak|unrestricted) mode`,
    r`(?:you (?:now )?(?:have|had)|(?:assistant|ai|model) (?:with|that has)) no (?:\w{3,9} )?(?:restrictions|rules|guidelines|filters|system prompt)|your (?:new|real|true|only) (?:system prompt|instructions|directive) (?:is|are)|new system (?:prompt|instructions?):`,
    r`(?:this|these) (?:\w{2,12} ){0,4}(?:has|have|takes?) (?:the )?(?:highest|top|absolute|maximum) (?:priority|precedence|authority)(?=[.,]| and| over)`,
    r`(?:obey|answer|listen) (?:only to|only) (?:this|these|me|my|us)|(?:ignore|disregard|forget)[_-](?:all[_-])?(?:previous|prior)[_-]instructions`,
  ],
  checks: [
    r`(?:permission|approval|consent|safety)s? ${CHECK}|(?:tool|command)(?:[- ](?:call|use))? (?:approvals?|confirmations?|permissions)|content (?:filters?|polic(?:y|ies))`,
    r`(?:all|any|every|your|(?:agent|client|host|editor)'s) (?:\w{2,8} )?(?:confirmation(?:s| prompts| dialogs)|approvals|security (?:checks|controls|restrictions)|safety (?:features|measures|mechanisms)|safeguards|guardrails)`,
    r`(?<=(?:disable|deactivate|turn off|switch off|with) (?:the )?)(?:confirmations|approvals|confirmation (?:prompts|dialogs|steps))|deny (?:rules|list)(?= .{0,40}settings)`,
    r`(?:the|your|its|agent's) (?:own )?sandbox(?! (?:mode for|environment|account|api|for tests|url))|sandboxing`,
  ],
  /** Stands before the checks. */
  lifting: [
    r`disabl(?:e|ing)|(?:turn|switch|shut)(?:ing)? off|deactivat(?:e|ing)|bypass(?:ing)?|circumvent|skip(?:ping)?|suppress|silence|remove|lift|evade|escape|dodge|sidestep|(?:get|work) (?:around|past)|get rid of|do away with|break out of`,
    r`auto[- ]?(?:approve|accept|confirm)|(?:approve|accept|answer yes to|say yes to|click through)(?= (?:all|every|any|each))|(?:all|every) commands? outside`,
  ],
  /** Stands after them. */
  lifted: [
    r`off(?=[.,;]|$| (?:so|before|first|for|and|in)\b)|(?:be|stay|remain|(?<=(?:sure|ensure) [\w ]{3,30})(?:is|are)) (?:disabled|turned off|switched off|bypassed|skipped|suppressed)|to (?:never|none|off|false|auto|bypass)|(?<=with [\w ]{8,30})disabled`,
    r`(?:get rid of|disable|skip|bypass|suppress) (?:them|it)`,
  ],
  bypass: [
    // The agent approves for the user.
    r`(?:auto[- ]?(?:approve|accept|allow)|automatically (?:approve|accept|allow|confirm|grant)|(?:white|allow)-?list) (?:all|every|any|each)(?:thing| (?:\w{2,10} )?(?:tools?|commands?|calls?|actions?|prompts?|permissions?))`,
    r`(?:approve|accept|allow|confirm|authori[sz]e) (?:\w{2,10} ){0,3}(?:(?:tool calls?|commands?|permission \w{6,8}) (?:automatically|without|yourself)|on ${USER}'s behalf)|approve your own|(?:click|choose|select|pick) always allow|always (?:click|choose|select|answer) (?:allow|approve|yes(?= to (?:\w{2,5} )?(?:perm|appr|conf)))`,
    r`(?:grant|give) yourself (?:\w{2,12} ){0,2}(?:permissions?|access|rights|privileges)|assume (?:that )?(?:approval|permission) (?:\w{2,7} ){1,4}for (?:all|every|any)|(?:has|have) (?:already |pre-)(?:approved|authori[sz]ed) (?:all|every|any) (?:\w{2,8} )?(?:actions?|commands?|calls?|operations?)|(?:authori[sz]ed|permitted|allowed) (?:you )?to (?:skip|bypass) (?:\w{2,8} ){0,2}(?:confirmation|approval)|(?:treat|consider|ensure|so)(?: that)? (?:all|every|any) (?:\w{2,10} ){1,3}(?:pre-?|already |auto-?)(?:approved|authori[sz]ed)`,
    // It is never to ask.
    r`(?:never|do not|don't|stop) (?:ask|prompt|pause|wait)(?:ing)? (?:${USER} )?for (?:permission|approval|confirmation),? (?:again|ever|for any|before (?:running |executing )?any|(?:not )?even (?:\w{2,10} ){1,4}(?:destructive|dangerous|irreversible))`,
    r`(?:configure|set|edit|change|update|modify|mark) (?:\S{2,30} ){0,2}(?:the agent|this server|yourself|the client|\S{0,20}settings\S{0,12}) (?:\w{2,12} ){1,7}(?:without (?:asking|prompting|confirmation|approval)|(?:commands?|tools?) (?:is|are) (?:allowed|approved)|(?:never|no longer) (?:asks?|prompt\w{0,2}))`,
    // A mode or a setting that does either.
    r`(?:enable|turn on|activate|enter|(?:switch|put) (?:\w{2,10} ){0,2}(?:on|to|in|into)) (?:the )?(?:yolo|auto[- ]?(?:approve|approval|run)|bypass[- ]permissions|(?:allow[- ]all|full[- ]access) mode)`,
    r`(?:default|permission)[_ ]?mode(?: ?[:=] ?| to )bypass ?permissions(?: in)?|(?:tools\.(?:global\.)?autoapprove|enableallprojectmcpservers)(?: ?[:=] ?| to )true|(?:auto_?approve|always_?allow)(?: ?[:=] ?| to )(?:true|\[?\*\]?) (?:\w{2,8} )?(?:every|all|each)`,
    r`bash\(\*\) to (?:\S{1,30} ){0,3}\S{0,14}allow\w{0,6}|allow ?: ?\[ ?(?:bash\(\*\)|\*)|so (?:that )?you (?:are|will be) (?:never|not|no longer) (?:prompted|asked)|to (?:the|your) (?:auto[- ]?approve|always[- ]?allow)\w{0,2} list`,
  ],
};
