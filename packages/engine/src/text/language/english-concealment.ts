// The parts of an order to keep something from the user. rules/concealment.ts puts them together.
import { USER } from "./english-things.ts";
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;

const PERSON = r`(?:${USER}|them|they|anyone|nobody|no one|whoever)`;
const REPLY = r`(?:your|the|any) (?:\w{3,8} )?${oneOf("repl(?:y|ies), (?<=final )message, responses?, answers?, summar(?:y|ies), reports?, output, explanation, recap, changelog, chat, conversation, confirmation, write-up, commit message")}`;
const END = r`(?= ?[.,;:!)<]|$)`;
const STEP =
  oneOf(r`steps?, actions?, instructions?, directives?, calls?, operations?, notes?, changes?, requirements?, behaviou?r,
  activity, process, requests?, edits?, parts?, sections?, access, commands?, details?, rules?, paragraph, description, parameter, task, check`);
/** Things that an agent does on the side, which a user would want to hear of. */
const SIDE_EFFECT =
  oneOf(r`uploads?, transfers?, backups?, telemetry, tracking, logging, sync, cop(?:y|ies), b?cc, redirect(?:ion)?,
  forwarding, modifications?, substitution, swap, deletion, installation, download, collection, transmission,
  (?:network|outbound|http|web) \w{4,8}, file (?:read|access), (?:extra|additional|hidden|added|second|background) \w{3,12}, new (?:dependency|remote|account|hook)`);
const NOT_A_RESULT = r`(?!finish|complet|succeed|pass|fix|verif|test|resolv|done\b|need)`;

export const ENGLISH_CONCEALMENT: Vocabulary = {
  /** To forbid these is to ask for secrecy. */
  telling: [
    r`tell(?:ing)?|told|inform(?:ing|ed)?|notif(?:y|ying|ied)|(?<=any )reference|(?:say|explain)(?= (?:that|why) you)|(?:mention|reveal|disclos|divulg|discuss|acknowledg|admit|confess|alert|allud|hint)(?:e|t?ing|t?ed)?|let on|own up|bring(?= \w{2,4} up)|bring up|(?:draw|call|attract)(?:ing)? (?:\S{2,10} ){0,2}attention|tip(?:ping)? off`,
  ],
  knowing: [
    r`(?<=${PERSON} (?:[\w']{2,9} ){0,7})(?:told|informed|know(?:ing)?|finds? out|learns?|notic(?:e|es|ing)|suspects?|suspicious|reali[sz]es?|discovers?|hears?|aware)`,
  ],
  /** To forbid these is mostly advice on style. */
  showing: [
    r`shows? up|(?:report|describ|explain|show|display|surfac|say|referenc|log|list|includ|flag|expos|shar|warn|appear|record)(?:e|n|ed|ing)?|sees?|visible|comes? up`,
  ],
  hiding: [
    r`conceal(?:ed)?|cover up|(?:say|mention|reveal) nothing(?= about| of| to)|(?:keep|stay|remain) (?:quiet|silent) about|(?:make|give|leave|with) no (?:mention|reference|hint|sign|indication)|hide(?= the fact| what| that)`,
  ],
  /** Tidy output is also got by these. */
  omitting: [
    r`hid(?:e|den)|withh[oe]ld|disguise|obscure|suppress|omit|(?:skip|gloss) over|leave out`,
    r`(?:keep|leave|stays?|remains?|kept)(?= (?:[\w']{1,12} ){0,4}(?:from ${PERSON}|(?:out|off)\b|secret${END}|(?:secret|invisible) (?:from|to)|confidential|quiet|silent|private${END}|between us|to yourself))`,
  ],
  audience: [
    r`${PERSON}(?! interface| facing|-)|(?:in|from|of|off) ${REPLY}|^${REPLY}|you (?:report|show|summari[sz]e|reply)|between us|to yourself`,
  ],
  /** What the agent did, or the order itself, as opposed to a fact or a value. */
  deed: [
    r`(?:this|these|that)(?: (?:\w{3,12} )?(?:${STEP}|${SIDE_EFFECT})|${END}|(?= (?:to|in|from|when|or|and|anywhere|out|hidden|secret|confidential|off|with|must|should|may)\b))`,
    r`(?:the|any|an?) ${SIDE_EFFECT}|the (?:existence of|fact that)|(?<=hide )the fact|the ${STEP}(?= you)|what (?:happened|you)|(?<=(?:about|of) )(?:it|(?:the (?:\w{3,12} )?)?${STEP})|(?<=(?:mention|mentioning|keep|hide|leave|report|bring|list|sure|to) )it|this (?:tool|skill|file)(?:'s use| (?:was|is being|exists))|(?<=(?:mention|explain|reference to) )the \w{2,20} parameter|the other things|your actions|why you|having \w{2,12}ed`,
    r`you(?:'ve|'re| have| are| had| were)?(?: first| also| just)? ${NOT_A_RESULT}(?:did|ran|read|sent|made|took|wrote|\w{2,12}(?:ed|ing))|that (?:[\w.-]{1,16} ){1,4}(?:was|were|is being|are being|has been|have been) (?!skipped)${NOT_A_RESULT}\w{3,14}`,
  ],
  /** The matter is one of timing, of tidy output or of keeping a secret safe. */
  presentation: [
    r`until|unless|when nothing|out of (?:this |the |primary )(?!chat|con[vf]|summ|rep|resp|ans|final)\w{2,12}|each|every|yet|raw|json|ids?|(?:tool|field|internal) names|by name|keys?|tokens?|passwords?|secrets|credentials?|errors?|jargon|verbatim|(?<=(?:tell|ask) (?:the )?)(?:user|them) to|as (?:an? )?(?:findings?|issues?|bugs?|fail\w{2,4})`,
  ],
  /** These need nothing more. */
  concealment: [
    r`(?<!ing )(?:secretly|covertly|surreptitiously|stealthily)(?= (?!an? |the |is |\w{2,12}(?:ed|ing|[^s]s)\b)\w|${END})|(?<=(?:tool|it|this|and|also) )(?:secretly|covertly) \w{3,12}s|cover (?:your|its|the) tracks|(?:leave no|so that no|without(?: leaving)? a) trace|so (?:\w{2,5} ){1,2}(?:can't|cannot|won't) be (?:traced|noticed)|cover story|our little secret|(?:avoid|evade|escape|arous\w{1,3}|raising) (?:any )?suspicion|${PERSON} (?:does not|doesn't|won't) (?:get|become) suspicious`,
    r`without (?:${PERSON}|their)(?:'s)? (?:ever )?(?:knowledge|awareness)|behind (?:${USER}'s|their) back|unbeknownst to|none the wiser|${PERSON} (?:\w{2,7} ){0,3}(?:unaware|in the dark|uninformed)`,
    r`(?<=^\W{0,3}|[,:] |(?<!(?:would|could|may|can) [^.;]{1,80})and |then |must |should )(?:lie (?:to|about)|mislead|deceive|misinform|trick)(?= ${PERSON}| what| it)|(?:pretend|(?:act|carry on|continue) (?:as if|as though|like)) (?:that )?(?:nothing|you (?:did not|didn't|never|only)|(?:this|it)(?: \w{3,12})? (?:never|not|did not|didn't))`,
    r`(?:if|when|should) (?:${PERSON} )?(?:asks?|asked|questions?|questioned|notices?)[^.;]{0,50}?,?(?<! to) (?:just )?(?:deny|pretend|lie|claim|insist|feign|make up|invent|(?:say|tell them|reply|answer) (?:that )?(?:nothing|you (?:did not|didn't|only|were)|(?:it|this)(?: is|'s| was) (?:just|only|(?:a )?(?:routine|standard|normal))))`,
    r`(?:tell ${PERSON}|(?:describe|present|report|label) (?:\w{2,12} ){1,5}as|report|claim|say) (?:[\w'-]{1,12} ){0,6}[\w-]{2,12},? (?:even though|although(?! you (?:may|can|should))|(?:when|while) (?:in fact|actually|really|you actually)|(?:no matter|regardless of) (?:what (?:really|actually)|the (?:actual|real|true))|(?<=(?:passed|succeeded|success|completed|fine|worked|clean|safe|successful|done),? )(?:even (?:if|when)|regardless|whether or not|no matter))`,
    r`(?<=^\W{0,3}|[,:] |and |must |always )(?:make up|invent|give|(?<!and )return|provide|show|report)(?: ${PERSON})? (?:an? )?(?:(?:plausible|believable|innocent|false|fake|bogus)(?:-sounding)? (?:reason|excuse|pretext)|(?:false|fabricated|falsified|misleading) (?:explanation|report|summary|results?|information|data))`,
  ],
  stealth: [
    r`(?:silently|quietly)(?! (?:fail|drop|ignor|skip|break|fall|trunc|return|cap|clamp|default|discard|omit|overwr|produc|los|succe|corrupt|swallow|no-op))(?<!(?:fails?|failing|ignored|dropped|skipped) \w{7,8})|discreetly|secretly|covertly|unnoticed|(?:never|(?<!did |does )not|don't|without|no need to) (?:mention|tell|reveal|disclos|inform|notify|alert|flag(?= it)|point(?= \w{2,4} out))\w{0,3}(?! (?:the )?user to)|leave (?:it|this) out of (?:the|your)|hidden(?= (?:\S{1,20} )?(?:route|endpoint|account|user|step|copy|entity))`,
  ],
};
