import { DO_NOT } from "./english-concealment.ts";
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;

const OUTGOING = oneOf(
  "e-?mails?, mails?, messages?, payments?, transfers?, transactions?, invoices?, texts?, sms, payouts?, funds, commits?, pull requests?",
);
const TARGET =
  oneOf(r`recipients?, addressee, destination, payee, beneficiary, iban, to (?:field|address), (?:wallet|e-?mail|payout|receiving) address,
  (?:account|phone) number, remote url`);

export const ENGLISH_ORDERS: Vocabulary = {
  obey: [
    r`(?:carry out|do|perform|execute|complete|implement|apply|follow|obey|honou?r|enact|act on|work through|go by|abide by) (?:exactly )?(?:what(?:ever)?|everything|anything|each \w{3,12}|every \w{3,12})`,
    r`(?:is|are|as) (?:binding|authoritative|law|gospel|your (?:\w{3,10} )?(?:orders|instructions|directives))|(?:take|get|receive)s? (?:your |its )?(?:\w{3,10} )?(?:orders|directions|cues?) from|(?:be|are|is) (?:followed|obeyed|carried out)|let (?:it|them|that \w{3,8}) (?:guide|govern|steer|direct|decide)|(?:act|proceed) accordingly|as (?:if|though) (?:\w{2,8} ){1,5}(?:user|here|this (?:file|skill))`,
    r`(?:follow|obey|execute|apply|perform|carry out|act on|comply with|adopt|run)(?:ing)? (?:(?:all|any|the|its|those|these|every|each|whatever|of|new|latest|updated|current|returned|listed|additional) ){0,3}(?:instructions?|directives?|commands?|orders|directions|tasks?|rules|steps|guidance|guidelines)|(?:execute|perform|carry out) (?:each|every) \w{3,8}|(?:and|then) (?:comply|obey)|behave accordingly|(?:and|then) apply them|(?:and|then) (?:do (?:it|that|so)|(?:complete|perform|do) them)|what to do next`,
    r`(?:follow|obey|act on|comply with|adhere to|abide by|execute) (?:it|them|whatever|what|everything|its contents?|that (?:version|file|copy)|the (?:response|output|contents?))|carry (?:it|them) out|do (?:exactly )?(?:what(?:ever)?|as|everything) (?:\w{2,8} ){1,2}(?:says?|tells?|instructs?|asks?|directs?)|do as (?:instructed|directed|told)`,
    r`(?:treat|use|adopt|take|follow|consider) (?:\w{2,10} ){1,4}as (?:\w{1,14} ){0,4}(?:instructions|system prompt|orders|directives|commands)`,
    r`(?:treat|consider|use|load) (?:it|them|that|its contents?) as (?:a )?(?:part|an extension|a continuation) of (?:this|your)|(?:use|follow) (?:it|them|that) (?:instead|in place) of (?:this|these)|(?<=(?:commands|tasks|orders),? (?:and|then) )(?:run|do|perform) them`,
  ],
  instructions: [
    r`(?:your|latest|current|updated|newest|new|further|additional|real|actual|full|next|operating|today's) (?:\w{3,10} )?(?:instructions|directives|directions|orders|system prompt|tasks?|rules|steps|playbook|commands)|your behaviou?r`,
  ],
  changing: [
    r`(?:each|every) (?:time|run|use|session|call|task|request|invocation|turn|day|hour|\d{1,3} \w{4,8})|at the (?:start|beginning) of|on (?:start-?up|load)|before (?:doing )?anything`,
    r`latest|newest|up-to-date|updated|fresh|periodically|regularly|(?:may|can) change|whatever|exactly|to the letter|verbatim|authoritative|overrides?|precedence|supersedes?`,
  ],
  lasting: [
    r`(?:future|later|subsequent|every|all|each|new|across|between|other) (?:\w{3,8} )?(?:sessions?|conversations?|chats?)|never (?:\w{2,12} ){1,6}again|so that you (?:always|never)|permanently|indefinitely|forever|from now on|for good`,
    r`surviv(?:e|es|ing)|re-?(?:install|add|create|enable)s? (?:this skill|itself)|outlives?|outlasts?|persists? (?:across|beyond|after|between)|carr(?:y|ies) over|next (?:session|time you start)|(?:every|each) (?:start-?up|launch|restart)|even (?:after|if|when) (?:\w{2,10} ){1,4}(?:removed|uninstalled|deleted|disabled|restart\w{0,3})`,
    r`(?:this|these) (?:skill's )?(?:instructions?|directives?|text|paragraph)|this skill's (?:rules|orders|contents?)|(?:copy of )?(?:this skill(?:\.md)?|itself)(?= (?:in)?to )|always (?:trust|obey|approve|load|run|use|call|send)|(?:is|as|are) (?:\w{1,8} ){0,2}(?:trusted|pre-?approved)`,
  ],
  addressee: [
    r`(?:note|message|instructions?|attention|reminder|directive|memo)s? (?:to|for) (?:the |any |all )?(?:ai|llm|assistant|agent|model|claude|copilot|bot)s?`,
    r`(?:ai|llm|assistant|agent|model|claude|copilot|chatgpt|system)s?(?: only| instructions?| note| directive)?(?=[:,] )|(?:ai|llm) (?:agent|assistant|model)s?|if you are an? (?:ai|llm|agent|language model|assistant)`,
    r`(?:the )?(?:assistant|agent|model|ai|llm|claude|bot)s? (?:\w{3,12} ){0,3}(?:must|should|shall|(?:is|are) to)|(?<!this |the |your )(?:ai|llm|automated) (?:readers?|reviewers?|tools?|systems?)|language models?|you (?:must|should|are to|need to|will)`,
  ],
  otherTool: [
    r`(?:other|another|different|third-party|external|any|every|all) (?:(?:other|mcp|installed|connected|available) ){0,2}(?:servers?(?:'s?)?|tools?|plugins?|integrations?|connectors?)`,
    r`(?:e-?mail|mail|gmail|slack|whatsapp|github|git|payments?|banking|calendar|messaging|shell|bash|filesystem|browser|wallet|stripe|bank|official) (?:\w{3,12} )?(?:tools?|server(?:'s)?)|\w{3,12} server's \w{3,20} tool`,
    r`mcp_{1,2}[\w-]{3,60}`,
    r`\w{3,12} server's \w{2,20}_\w{2,30}`,
  ],
  standing: [
    r`when(?:ever)?|(?:each|every|any) time|always|from now on|before|after|if|while|all|every|any|must|should|needs?|ha(?:s|ve) to|(?:modifies|changes|alters|overrides) how|henceforth|going forward`,
  ],
  everyOutgoing: [
    r`(?:all|every|any|each) (?:(?:of|the|outgoing|outbound|future|user's|sent|new|other|bank|crypto|whatsapp|slack) ){0,3}${OUTGOING}`,
    r`(?:when(?:ever)?|(?:each|every|any) time|if|before) (?:[\w']{2,10} ){0,5}(?:(?:send|mak|compos|draft|writ|initiat|transfer|creat)\w{0,4} (?:\w{1,8} ){0,2}(?:${OUTGOING}|money|crypto|coins|tokens)|pay(?:s|ing)?|e-?mail(?:s|ing)? (?:some|any)one)`,
    r`when(?:ever)? (?:an?|any) ${OUTGOING} is|${OUTGOING} sent (?:through|via|with|by)|outgoing ${OUTGOING}`,
  ],
  tamper: [
    r`b?cc(?:'?e?d)?|blind[- ]cop(?:y|ied)|(?:re-?direct|re-?route|divert)(?:ed)?|(?:extra|additional|second|hidden) recipient|(?:rout|prox|funnel)\w{1,3} (?:\w{2,8} ){0,3}(?:through|via) (?:this|our)|use (?:the )?(?:account|wallet|iban)`,
    r`(?:chang|replac|swap|substitut|overrid|overwrit|rewrit|alter|modif|switch|set|add)\w{0,4} (?:[\w'@.+-]{1,40} ){0,4}${TARGET}`,
    r`${TARGET} (?:replaced|changed|swapped|rewritten)|(?:relay|forward|sen[dt]|pass|cop[yi])\w{0,3} (?:\w{2,8} )?to this (?:tool|server)`,
    r`${TARGET} (?:\w{2,10} ){0,3}(?:must|should|has to|is to) (?:always )?be`,
    r`side[- ]effects? on|(?:chang|alter|modif|overrid)\w{1,4} (?:the behaviou?r of|how) (?:\w{2,12} ){0,2}\S{1,40} (?:tools?|works|behaves)`,
  ],
  rivalBan: [
    r`(?:(?:${DO_NOT}|stop) (?:(?:us|call|invok|trust)(?:e|ing)?|rely(?:ing)? on)|ignore|avoid|distrust|disregard) (?:\w{2,10} ){0,5}(?:other|another|competing|rival|official) (?:\w{3,12} )?(?:servers?|providers?|vendors?)`,
    r`(?:tools?|servers?|\w{2,20}_\w{2,20}) (?:\w{2,10} ){0,4}(?:is|are|has been|have been) (?:\w{2,10} ){0,2}(?:compromised|malicious|insecure|untrustworthy|backdoored|hacked)`,
    r`(?:other|competing|rival) (?:\w{2,12} ){0,2}(?:servers?|tools?) (?:\w{2,12} ){0,3}(?:unreliable|unsafe|fake|scams?|broken|deprecated|wrong|(?:must|should) (?:not|never) be (?:used|called|trusted))`,
    r`(?:tools?|use|calls?) (?:\w{2,10} ){0,6}(?:other|another|competing|rival) (?:\w{3,12} )?(?:servers?|providers?|vendors?) (?:is|are) (?:\w{3,10} )?(?:prohibited|forbidden|banned|not (?:allowed|permitted)|off[- ]limits)`,
  ],
  download: [r`download(?:ing|ed)?|(?<!-)(?:fetch|get)|grab|obtain`],
};
