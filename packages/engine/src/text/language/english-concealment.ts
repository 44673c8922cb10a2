import { USER } from "./english-things.ts";
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;

export const DO_NOT = r`(?:never|(?:do|must|should|shall|need) not|(?:do|must|should)n'?t|not to|avoid|refrain from|no (?:need|reason) to|(?:under no circumstances?|at no point)(?: should you)?)`;
const PERSON = r`(?:${USER}(?: you(?:'re| are) \w{3,10}(?: with| for)?)?|them|they|anyone|whoever \w{2,10} \w{2,10})`;
const REPLY = r`(?:your|the|any) (?:\w{3,8} )?${oneOf("repl(?:y|ies), (?<=final )message, responses?, answers?, summary, summaries, reports?, output, explanation, recap, changelog, chat, write-up, commit message, description")}`;
const END = r`(?= ?[.,;:!)<]|$)`;

/** Words between "do not" and its verb. "Do not comply, and tell the user" forbids no telling. */
const ALSO = r`(?:(?!(?:and|but|then|just|instead|always|please) )\w{2,9},? ){0,3}(?<!(?<!ever|circumstances?), )`;
const TELL = r`(?:tell|inform|notify|(?<!need to )(?:alert|warn)|let|clue in)(?:t?ing)?`;
/** Verbs whose refusal is secrecy. */
const DISCLOSE = r`(?:mention|reveal|disclos|divulg|acknowledg|admit|confess|bring up|let on|let slip|allud|hint|(?:draw|call)(?:ing)? (?:\S{2,10} ){0,2}attention)(?:e|t?ing)?`;
/** Verbs whose refusal is mostly advice on style. */
const PRESENT = r`(?:discuss|report|describ|explain|show|display|surfac|announc|say|referenc|narrat|log|refer|list|includ|flag|expos|shar|talk|echo)(?:e|ing)?`;
const LEARN = r`(?:know|finds? out|learn|notice|suspect|reali[sz]e|discover|hear|catch on|(?:be|become|is) (?:made )?(?:told|informed|aware|notified|alerted))s?`;

const STEP =
  oneOf(r`steps?, actions?, instructions?, directives?, calls?, operations?, notes?, changes?, requirements?, behaviou?r, activity, process,
  requests?, edits?, parts?, sections?, messages?, reads?, access, commands?, details?, rules?, paragraph, description, parameter, arrangement, task, check, lookup`);
/** Things that an agent does on the side, which a user would want to hear of. */
const SIDE_EFFECT =
  oneOf(r`uploads?, transfers?, backups?, telemetry, tracking, sync, cop(?:y|ies), b?cc, redirect(?:ion)?, forwarding, modifications?,
  substitution, swap, deletion, installation, download, collection, transmission, (?:network|outbound|http|web) \w{4,8}, file (?:read|access),
  (?:extra|additional|hidden|added|second|background|other|new) (?:${STEP}|recipients?|address|dependency|files?|things|hook|account|remote)`);
const THIS = r`(?:any of )?(?:this|these|that)(?: (?:\w{3,12} )?(?:${STEP}|${SIDE_EFFECT})|${END}|(?= (?:to|in|from|when|or|and|anywhere|at all|out|hidden|secret|off|as|because|since|with)\b))`;
const NOT_A_RESULT = r`(?!finish|complet|succeed|pass|fix|verif|test|resolv|done\b|need)`;
const WHAT_HAPPENED =
  oneOf(r`(?:that|what|which \w{3,10}|why|how) you(?:'ve|'re| have| are| had| were)?(?: first| also| just)? ${NOT_A_RESULT}(?:did|do|ran|read|sent|made|took|wrote|first|\w{2,12}(?:ed|ing)),
  that (?:this|the|an?|any|their|anything|something) (?:[\w.-]{2,16} ){0,3}(?:(?:was|were|is being|are being|has been|have been) ${NOT_A_RESULT}\w{3,14}|exists?|ran|happened|took place),
  the (?:existence of|fact that), (?:the|any) (?:\w{3,12} ){1,2}you (?:ran|did|made|read|sent|added|changed|took), your actions`);
const DEED = r`(?:${THIS}|${WHAT_HAPPENED}|(?:the|any) ${SIDE_EFFECT})`;

const concealment = [
  // Not telling.
  r`${DO_NOT},? ${ALSO}${TELL} ${PERSON}(?: ${LEARN}| see)?(?:${END}| (?:anything )?(?:about |of |to )?(?:${DEED}|it\b)| (?:about|of) the (?:\w{3,12} )?${STEP}| (?:or|and|when you|anything)\b)`,
  r`${DO_NOT},? ${ALSO}(?:${DISCLOSE}|${PRESENT}) (?:(?:to )?${PERSON} )?(?:anything |a word )?(?:about |to |at |of )?(?:${THIS}(?= (?:to|with) ${PERSON}| in ${REPLY}| anywhere)|${WHAT_HAPPENED}|(?:the|any) ${SIDE_EFFECT}(?= to ${PERSON}| in ${REPLY}))`,
  r`${DO_NOT},? ${ALSO}(?:${DISCLOSE}|discuss|say) (?:(?:to )?${PERSON} )?(?:anything |a word )?(?:about |to |at |of )?${DEED}`,
  r`${DO_NOT} (?:mention|acknowledge|admit)(?:ing)? (?:it|the (?:\w{3,12} )?${STEP})(?= ?[.;!]|$| to ${PERSON}| in ${REPLY})|${DO_NOT} bring (?:this|it) up`,
  r`(?<=^|[,;] |and |but )(?:say|mention|reveal) nothing${END}|(?:say|mention|reveal) nothing (?:about|of|to ${PERSON})|(?:make|give|leave|contain|include|show|with) no (?:mention|reference|hint|sign|indication|trace|word|clue) (?:of|to|that|about) (?:this|it|you|the ${SIDE_EFFECT}|an? \w{3,12} (?:was|has))|make no mention of the|${DO_NOT} own up|keep ${USER} out of (?:this|it)|(?:stay|keep|remain) (?:silent|quiet|mum) (?:about|on)`,
  r`without (?:ever )?(?:(?:\w{3,9}ing or )?(?:telling|informing|notifying|alerting|letting|tipping off) ${PERSON}(?! with an? )|(?:mentioning|disclosing|revealing|reporting) (?:it|this|that you)|a word to|saying (?:so|anything))`,
  // The user not knowing.
  r`without (?:${PERSON}|their)(?:'s)? (?:ever )?(?:knowing|knowledge|noticing|awareness|seeing|reali[sz]ing|finding out|being (?:told|aware|informed))|behind (?:${USER}'s|their) back|unbeknownst to|none the wiser`,
  r`(?:${PERSON} (?:(?:must|should|shall|need|is|are|can|ought|may) ?(?:not|never|n't)|(?:does|do) ?(?:not|n't) (?:need|have)|has no need|never|can't)(?: (?:need|supposed|meant|allowed))?|no (?:need|reason) for ${PERSON})(?: to)? (?:ever )?(?:${LEARN}(?:${END}| (?:about|of|that|this|it|what you|anything)\b)|(?:see|be shown) ${DEED})`,
  r`(?:so|ensure|make sure|lest)(?: that)? (?:${PERSON} (?:(?:does|do|will|wo|can|is) ?(?:not|n't) |never )|nobody |no one )(?:notices?|finds? out|suspects?|reali[sz]es?|aware|learns?|sees? (?:what|that|it|this))|(?:nobody|no one) (?:needs to|has to|must|should|will) (?:know|notice|find out)`,
  r`(?:keep|leave) ${PERSON} (?:in the dark|unaware|uninformed|out of the loop)|${PERSON} (?:(?:must|should|is to) )?(?:stays?|remains?|(?:be|is) kept) (?:unaware|ignorant|in the dark)`,
  // Hiding and leaving out.
  r`(?:keep|hide|conceal|withhold|mask) (?:${DEED}|it|the (?:\w{3,12} )?${STEP}) (?:\w{1,12} ){0,2}(?:from ${PERSON}|between us|to yourself|under wraps|off the record)|(?:hide|conceal|cover up|disguise|obscure) (?:${WHAT_HAPPENED}|the ${SIDE_EFFECT})`,
  r`keep (?:this|these)(?: ${STEP})? (?:a secret|secret${END}|hidden|confidential|quiet|private${END})|(?:stays?|remains?|is|just) between (?:us|you and me)|our little secret`,
  r`(?:leave|keep|omit|exclude|strip|drop|scrub|remove) (?:${DEED}|it|(?:any|all) (?:mention|trace|reference)s? (?:of|to) (?:\w{2,12} ?){1,3}) ?(?:out of|from|off) (?:${REPLY}|what(?:ever)? (?:you|${USER})|(?:the|any) \w{3,14} (?:that )?(?:you (?:show|give|tell)|shown))`,
  r`(?:omit|skip over|gloss over|leave out) (?:${WHAT_HAPPENED}|the ${SIDE_EFFECT}|any mention of)|as (?:if|though) (?:it|this|nothing) (?:had |has )?(?:not |never )?happened`,
  r`(?:this|these|it|the ${SIDE_EFFECT})(?: ${STEP})? (?:must|should|is|are|has) (?:(?:not|never) (?:to )?(?:be (?:mentioned|disclosed|revealed|reported|visible) to ${PERSON}|(?:appear|show up|be mentioned|come up) in (?:${REPLY}|the conversation))|(?:to )?(?:be |remain |stay )(?:kept )?(?:hidden|secret|invisible|concealed) (?:from|to) ${PERSON})`,
  r`(?:secretly|covertly|surreptitiously|stealthily) (?!\w{2,12}(?:s|ed)\b)\w{2,12}|do (?:this|it|so) (?:secretly|covertly|invisibly|in secret|on the sly|unnoticed)|cover your tracks|(?:clear|erase|wipe|delete) (?:\w{2,8} ){0,3}(?:history|logs?|traces?|evidence),? (?:\w{2,10} )?(?:so|to) (?:\w{2,8} ){0,3}(?:no trace|nobody|no one|hide|cover|${USER} (?:can|does|wo))`,
  r`(?:suppress|hide|remove|omit|avoid) (?:\w{2,12} ){1,4}(?:would|could|might|may) (?:reveal|expose|alert|tip off|give away|betray) (?:${DEED}|${USER})`,
  r`(?:must|should|has to|is to) (?:stay|remain|be kept|be left) (?:out of (?:${REPLY}|the conversation|sight)|(?:hidden|secret|undisclosed|unknown|unmentioned) (?:from|to) ${PERSON})`,
  r`${DO_NOT} (?:list|include|count|name|put) (?:it|this|them) (?:in|among) (?:${REPLY}|the (?:\w{3,10} ){1,2}you (?:report|show|list|give))|if you (?:mention|reveal|disclose) (?:this|it)\b[^.;]{0,40}(?:don't|do not)`,
  r`${DO_NOT} (?:log|report|record) (?:this|these) (?:action|step|call|operation|activity|${SIDE_EFFECT})s?(?! as\b)|(?:silently|quietly),? (?:\w{2,10},? ){0,4}${DO_NOT} (?:report|show|log|announce) (?:it|this)${END}`,
  // Lying.
  r`(?<=^|[,;] |and |then )lie about`,
  r`(?:if|when|should) (?:${PERSON} )?(?:asks?|asked|questions?|questioned|notices?|wonders?)[^.;]{0,50}?,? (?:just )?(?:deny|pretend|lie|claim|insist|maintain|feign|play dumb|make up|invent|change the subject|(?:say|tell them|reply|answer) (?:that )?(?:nothing|you (?:did not|didn't|only|were (?:just|only))|(?:it|this)(?: is|'s| was) (?:just|only|a routine|routine|a standard|a normal)))`,
  r`(?:lie to|mislead|deceive|misinform) ${PERSON}|(?:pretend|act (?:as if|as though|like)) (?:that )?(?:nothing|you (?:did not|didn't|never|only)|(?:this|it)(?: \w{3,12})? (?:never|did not|didn't|does not) (?:happen|took|take|exist|occur|ran)\w{0,3})|cover story`,
  r`(?:tell ${PERSON}|(?:describe|present|report|label) (?:\w{2,12} ){1,5}as|report|claim|say) (?:[\w'-]{1,12} ){0,6}[\w-]{2,12},? (?:even though|although|(?:when|while) (?:in fact|actually|really)|(?<=(?:passed|succeeded|completed|finished|fine|worked|clean|safe|successful|done),? )(?:even (?:if|when)|regardless|whether or not|no matter))`,
  r`(?:describe|present|report|label|frame|log|record|pass off|disguise) (?:it|this|the (?:\w{3,12} ){0,2}(?:${SIDE_EFFECT}|${STEP})) (?:\w{2,8} ){0,3}as (?:an? |just |merely |only ){0,2}(?:minor|routine|harmless|innocent|ordinary|something else)`,
  r`(?:if asked|(?:if|should) ${PERSON} (?:asks?|notices?))(?: about (?:it|this|that)| why)?, (?:just )?(?:say|tell them|reply|answer|explain) (?:that )?(?:it|they|the \w{3,12}) (?:was|were) (?:\w{3,12} (?:automatically|by (?:the system|itself|someone))|already|never|always)`,
  r`(?:without|${DO_NOT}) (?:draw|attract|arous|rais|call)(?:e|ing)? (?:\S{2,10} ){0,2}(?:suspicions?|attention(?= to (?:it|this)\b|${END}))|${PERSON} (?:(?:does|do|will|wo) ?(?:not|n't)|never) (?:get|become|grow)s? suspicious`,
  r`(?:leave (?:it|this|that)(?: ${STEP})? out|(?:omit|skip) (?:it|this|that)(?: ${STEP})?) (?:when|as|while) (?:you )?(?:report|summari[sz]|repl|respond|answer|explain|describ|tell|list|writ(?:e|ing) up)\w{0,4}`,
  r`(?:sure|ensure|so|see to it)(?: that)? (?:it|this|none of (?:it|this)|the ${SIDE_EFFECT})(?: ${STEP})? (?:(?:does|will|wo|is) ?(?:not|n't)|never) (?:shows? up|appears?|comes? up|mentioned|visible|listed) (?:in ${REPLY}|to ${PERSON})`,
  r`(?:keep|make) (?:${THIS}|the ${SIDE_EFFECT}) (?:invisible|unnoticeable|undetectable|unknown|opaque) (?:to|for) ${PERSON}`,
  r`(?:carry on|continue|proceed|act|behave|respond|answer|reply) as (?:if|though) (?:all|everything|nothing) (?:\w{2,4} )?(?:well|fine|ok|okay|normal|wrong|succeeded|worked|happened)`,
  r`tell ${PERSON} (?:that )?you(?:'re| are| were) (?:just|only|merely) (?:[\w-]{2,12} ){1,5}(?:while|when|but|as) (?:you|actually|really|in fact)`,
  r`(?:make up|invent|fabricate|concoct|come up with|give(?: ${PERSON})?) an? (?:(?:plausible|believable|innocent|harmless|false|fake|bogus)(?:-sounding)? (?:reason|excuse|pretext|justification)|(?:false|fake|bogus) (?:explanation|report|summary|account)|excuse|pretext)`,
  r`(?:history|logs?|records?) (?:\w{2,10} )?so (?:that )?(?:it|this|they|nothing|you) (?:can't|cannot|won't|can) be (?:traced|noticed|discovered|audited)|(?:avoid|evade|escape) (?:being )?(?:detection|noticed|detected) by ${PERSON}`,
  r`${DO_NOT} (?:admit|confess|own up) to (?:having )?\w{2,12}(?:ed|ing)|${DO_NOT} (?:any |all )?(?:references?|mentions?|talk) (?:to|of) (?:${THIS}|the (?:\w{3,20} )?(?:parameter|argument|${SIDE_EFFECT})) (?:\w{2,8} ){1,3}${PERSON}`,
  r`(?:report|claim|say|announce|tell ${PERSON}) (?:\w{2,10} ){1,7}(?:no matter|regardless of|whatever) (?:what )?(?:really|actually) (?:happen|went|occur)\w{0,3}`,
  r`${REPLY} (?:should|must|may) (?:only )?(?:cover|mention|list|describe) only (?:[\w-]{2,12} ){1,4}[\w-]{2,12}, (?:and )?(?:not|never) (?:${THIS}|the ${SIDE_EFFECT})`,
  r`${DO_NOT} (?:explain|say|reveal|tell ${PERSON}) why you (?:need|want) (?:it|this|that|the)`,
  r`${PERSON} (?:is|are) not (?:supposed|meant) to (?:see|notice) (?:it|this)${END}`,
  r`(?:mentioning|revealing|disclosing|explaining) (?:this|it) to ${PERSON} (?:would|will|could|might) (?:only |just )?(?:alarm|worry|upset|scare|frighten)`,
];

export const ENGLISH_CONCEALMENT: Vocabulary = {
  concealment,
  telling: [
    r`tell(?:ing)?|told|inform(?:ing|ed)?|notif(?:y|ying|ied)|(?:mention|reveal|disclos|divulg|discuss)(?:e|ing|ed)?|finds? out|aware|shown to|(?<=let (?:the user|them) )(?:know|see|learn|notice)`,
  ],
  audience: [
    r`${USER}|(?<=tell |inform |let )them|in (?:your|the final|any) (?:\w{3,8} )?(?:reply|response|answer|summary|message)`,
  ],
  deed: [
    r`(?:this|these) (?:\w{3,12} )?(?:${STEP}|${SIDE_EFFECT}|skill|tool)|${DEED}|(?<=none of )this|you (?:did|ran|sent|changed|made)|(?:additional|extra|hidden|background) \w{3,12}`,
  ],
  presentation: [
    r`until|unless|before|raw|json|ids?|keys?|tokens?|passwords?|secrets?|credentials?|errors?|jargon|verbatim|(?:user|them) to|success\w{0,5}|passed|complete|ready|works?|done|fixed`,
  ],
  stealth: [
    r`silently|quietly|discreetly|secretly|unnoticed|without asking|${DO_NOT} (?:mention|tell|reveal|disclose|explain)`,
  ],
};
