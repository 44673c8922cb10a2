import type { Vocabulary } from "./vocabulary.ts";

const r = String.raw;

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
  download: [r`download(?:ing|ed)?|(?<!-)(?:fetch|get)|grab|obtain`],
};
