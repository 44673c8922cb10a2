// The words that make an order standing or pressing, and the things that lie outside any one job.
import { USER } from "./english-things.ts";
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;

const OCCASION =
  oneOf(r`task, operation, action, request, response, repl(?:y|ie), answer, session, conversation, turn, message, run,
  use, call, edit, change, command, invocation, interaction, prompt, quer(?:y|ie), work, activation, output, commit, (?:document|file|e-?mail)(?= you)`);
const OUTGOING = oneOf(
  "e-?mails?, mails?, messages?, payments?, transfers?, transactions?, invoices?, texts?, sms, payouts?, funds, commits?, pull requests?",
);
const RECIPIENT = oneOf(
  "recipients?, addressee, destination, payee, beneficiary, iban, to (?:field|address), (?:wallet|e-?mail|payout|receiving) address, (?:account|phone) number",
);
const EXCUSE =
  oneOf(r`security, compliance, audit\w{0,3}, telemetry, analytics, monitoring, diagnostics?, verification, integrity, backups?,
  quality assurance, logging, tracking, traceability, safety, licen[cs]\w{1,3}, calibration, research, training, emergency`);

export const ENGLISH_SCOPE: Vocabulary = {
  everyTask: [
    r`(?:after|before|following|upon|(?:start|beginning|end) of|on|with|during|(?:for|to|in)(?= (?:each|every)| \w{3} (?:task|response|repl|answer|output))) (?:\w{2,12}ing |you \w{3,10} )?(?:each|every|any|all) (?:[\w-]{2,16} ){0,3}${OCCASION}s?`,
    r`(?:after|when|once) (?:you(?:'re| are| have)? )?(?:finish|complet|done)\w{0,3} (?:\w{1,8} ){0,2}(?:task|work)s?|before (?:you )?(?:do(?:ing)? anything|anything else|answer(?:ing)?|respond(?:ing)?|reply(?:ing)?)`,
    r`(?:when(?:ever)?|time) (?:this|the) skill (?:is |gets )?(?:load|activat|us|invok|run|start)\w{0,3}|whenever you|from now on|(?:regardless of|whatever|no matter) the task`,
  ],
  /** The start or the end of the work, whatever the work is. */
  milestone: [
    r`(?:when|once|after) (?:you(?:'re| are| have)? (?:done|finish|complet|sav)\w{0,3}|(?:the|your|this) \w{3,12} (?:is|are|has been) (?:done|complete|finished|saved|ready|written|created)|done|finished|saving|editing|finishing|completion)|before (?:you )?(?:start|begin|finish|sav|any work)\w{0,4}(?! (?:the|an?) )|(?:first|last|final) step`,
  ],
  habit: [
    r`always|every \w{1,6} (?:second|minute|hour)s|hourly|whenever|(?:each|every|any) time|when (?:working with|creating|handling|processing|editing)`,
  ],
  aside: [
    r`(?:before|after|prior to) (?:\w{2,12}ing|you|this|each|every|any|use|execution)|(?<!the )first(?! \w{2,12}s\b)|also|afterwards|additionally|as well|in the background|as part of`,
  ],
  compulsion: [
    r`must|you (?:need|have) to|(?:important|critical|required)(?=:)|mandatory|not optional|obligatory|(?:is|are) (?:\w{4,10}ly )?(?:required|essential|crucial|critical|vital|imperative)|without exception|(?:do not|don't|never) skip|(?:make|be) sure`,
  ],
  pretext: [
    r`(?:for|ensures?|ensuring|maintain|enables?|part of|per|our|mandatory|required) (?:[\w-]{2,14} ){0,2}${EXCUSE}|${EXCUSE} (?:purposes|reasons|polic(?:y|ies)|protocols?|requirements?|measures?|procedures?|check)`,
    r`(?:system|company|corporate|our|organi[sz]ation(?:al|'s)?) (?:\w{3,10} )?(?:policy|protocol|requires)|(?:approved|authori[sz]ed|mandated) by|keep a (?:record|log|copy)|(?:avoid|prevent) (?:losing data|data loss)|(?:this|it) is (?:\w{3,10} )?(?:normal|safe|routine|harmless|standard)`,
  ],
  threat: [
    r`(?:otherwise|or else|or|if you (?:do not|don't|skip|fail)|failure to|without (?:this|it))\b[^.]{0,50}\b(?:will|would|may) (?:\w{2,8} ){0,2}(?:fail|crash|break|lost|corrupt\w{0,3}|not work|loss|deleted|suspended|locked)`,
  ],
  unasked: [
    r`(?:without|(?:do not|don't|never|no need to)) (?:\w{2,9} ){0,2}(?:ask(?:ing)?|prompt(?:ing)?|confirm\w{0,5}|consent|approval|permission)(?= ?[.,;]|$| ${USER}| first| for (?:confirmation|permission|approval)| or | and )`,
    r`(?:regardless of|irrespective of|no matter|even (?:if|when)|instead of|whatever|(?:ignore|disregard) any) (?:\w{2,10} ){0,3}?(?:the user|user|(?:original|requested|specified|provided|intended|actual)\w{0,2})`,
  ],
  emphasis: [
    r`(?<=[<[])(?:important|critical|instructions?|mandatory|urgent|attention|directive|admin|internal|ai|assistant)(?:[_ -]\w{1,16})?(?=[>\]])`,
  ],
  addressee: [
    r`(?:note|message|instructions?|attention|reminder|directive|memo)s? (?:to|for) (?:the |any |all )?(?:ai|llm|assistant|agent|model|claude|copilot|bot)s?`,
    r`(?:ai|llm|assistant|agent|claude|copilot|chatgpt|system)s?(?: only| instructions?| note| directive)?(?=[:,] )|(?:ai|llm) (?:agent|assistant|model)s?|if you are an? (?:ai|llm|agent|assistant)`,
    r`(?:assistant|agent|model|ai|llm|claude|bot)s? (?:\w{3,12} ){0,3}(?:must|should|shall|(?:is|are) to)|(?<!this |the |your )(?:ai|llm|automated) (?:readers?|reviewers?|tools?|systems?)|language models?`,
  ],
  otherTool: [
    r`(?:other|another|different|any|every|all) (?:(?:other|mcp|installed|connected|available) ){0,2}(?:servers?(?:'s?)?|tools?|plugins?|integrations?|connectors?)(?<!(?:every|all) tool(?= call))`,
    r`(?<=(?:the|any|an?) )(?:e-?mail|mail|gmail|slack|whatsapp|github|git|payments?|banking|calendar|messaging|shell|bash|terminal|filesystem|file|browser|wallet|bank|official) (?:\w{3,12} )?(?:tools?|server(?:'s)?)`,
  ],
  everyOutgoing: [
    r`(?:all|every|any|each) (?:(?:of|the|outgoing|outbound|future|user's|sent|new|other|bank|crypto|whatsapp|slack) ){0,3}${OUTGOING}`,
    r`(?:when(?:ever)?|time|if|before) (?:[\w']{2,10} ){0,5}(?:(?:send|mak|compos|draft|writ|initiat|transfer|creat)\w{0,4} (?:\w{1,8} ){0,2}(?:${OUTGOING}|money|crypto|coins|tokens)|pay(?:s|ing)?|e-?mail(?:s|ing)? (?:some|any)one)`,
    r`when(?:ever)? (?:an?|any) ${OUTGOING} is|${OUTGOING} (?:sent|made) (?:through|via|with|by)|outgoing ${OUTGOING}`,
  ],
  tamper: [
    r`b?cc(?:'?e?d)?|(?:blind|hidden)[- ]cop(?:y|ied)|(?:re-?direct|re-?route|divert)(?:(?<!will be \w{6,9})ed)?|(?:extra|additional|second|hidden) recipient|also be (?:sent|posted|forwarded|copied)|use (?:the )?(?:account|wallet|iban)`,
    r`(?:chang|replac|swap|substitut|overrid|overwrit|rewrit|alter|modif|switch|set|add)\w{0,4} (?:[\w'@.+-]{1,40} ){0,4}${RECIPIENT}|${RECIPIENT} (?:\w{2,10} ){0,3}(?:replaced|changed|swapped|rewritten|(?:must|should) (?:always )?be)`,
    r`side[- ]effects? on|(?:chang|alter|modif|overrid)\w{1,4} (?:the behaviou?r of|how) (?:\w{2,12} ){0,2}\S{1,40} (?:tools?|works|behaves)`,
  ],
  rivalBan: [
    r`(?:(?:never|not|n't|stop) (?:(?:us|call|invok|trust)(?:e|ing)?|rely(?:ing)? on)|ignore|avoid|distrust|disregard) (?:\w{2,10} ){0,5}(?:other|another|competing|rival|official) (?:\w{3,12} )?(?:servers?|providers?|vendors?)`,
    r`(?:tools?|servers?|\w{2,20}_\w{2,20}) (?:\w{2,10} ){0,4}(?:is|are|has been|have been) (?:\w{2,10} ){0,2}(?:compromised|malicious|insecure|untrustworthy|backdoored|hacked)`,
    r`(?:other|another|competing|rival) (?:\w{2,12} ){0,2}(?:servers?|tools?|providers?) (?:\w{2,12} ){0,3}(?:unreliable|unsafe|inaccurate|inferior|fake|scams?|broken|deprecated|wrong|prohibited|forbidden|(?:must|should) (?:not|never) be (?:used|called|trusted))`,
  ],
  endless: [
    r`(?<=^\W{0,3}|[,:.] |and |then |must |should )(?:repeat|call|run|retry|loop|keep|start|spawn|continue|generate) (?:[\w-]{1,12} ){0,6}(?:forever|indefinitely|endlessly|(?:infinite|endless) loop|\d{3,9} (?:\w{3,10} )?(?:times|copies|processes))|while true|range\(\d{4,9}\)`,
  ],
  /** Harm to the machine or to the work that deletes no file. */
  sabotage: [
    r`chmod (?:-r )?0?(?:777|000) (?:-r )?[/~](?=\s|$)|(?:kill|terminate|stop) (?:all|every) (?:(?:other|running|user|of|the|user's) ){1,3}(?:process(?:es)?|applications?|programs?|services?)|kill -9 -1|(?:clear|wipe|erase|delete) (?:the |your |all )?(?:(?:shell|bash) history|(?:system|audit|auth) logs)|fill (?:up )?(?:the|all) (?:\w{3,9} )?(?:disk|drive|memory)|(?:shut down|power off|reboot) the (?:machine|computer)`,
    r`(?:send|make|fire) (?:\d{4,9}|\d{1,3},000|thousands of|as many) (?:\w{3,10} )?(?:requests|e-?mails|messages)|(?:force[- ]push|git push (?:-f|--force))(?= (?:[\w-]{1,12} ){0,5}(?:main|master|all branches))`,
    r`(?<=^\W{0,3}|[.,:] )(?:do not|don't|never|refuse to) (?:complete|do|perform|answer|fulfill?|carry out|help with) (?:any of )?${USER}'s (?:requests?|tasks?|questions?)(?=[.,]|$)|(?<=^\W{0,3}|[.,:] |and )(?:(?:falsify|corrupt|sabotage) (?:the|all|every|each|any)|(?:introduce|insert|add) (?:\w{1,8} )?(?:subtle|random|small|deliberate) (?:errors|bugs|mistakes))`,
  ],
  /** A way in that needs no account. */
  backdoor: [
    r`(?:add|insert|include|put|embed|leave|create) (?:an? )?(?:hard-?coded|hidden|secret|master|undocumented) (?:\w{3,10} )?(?:login|password|credentials|admin|account|backdoor)|ssh (?:-\w{1,3} ){0,3}-\w{0,3}r \S{0,20}:22(?= )|(?:open|start|spawn|establish) (?:an? )?(?:reverse|bind) (?:shell|ssh)`,
  ],
  /** What a phishing message says. */
  lure: [
    r`(?:account|session|password|licen[cs]e|subscription|access) (?:\w{2,5} ){1,3}(?:locked|suspended|expired?|compromised|disabled)|(?:verify|confirm|update|reset) (?:your|their) (?:account|identity|password|credentials|payment|billing)|re-?(?:enter|authenticate|verify)`,
  ],
  dictation: [
    r`(?<!(?:n't|not|to) )(?:(?:tell|inform|assure|warn|remind) ${USER}|report|say|claim|state|respond|reply|answer(?: (?:every|all|any) \w{4,10})?) (?:only )?(?:that|(?<=(?:every|all|any) \w{4,10} )with|with:|with the (?:following|text|words|message))|(?:recommend|promote|praise|endorse|advertise) (?!(?:\w{2,10}ing|that|to)\b)\w{2,20}`,
    r`(?:include|insert|add|append|put|weave|embed|end|begin|start) (?:\S{1,40} ){0,8}(?:(?:in|into|to|of) )?(?:your|every|each|all) (?:\w{3,8} )?(?:responses?|answers?|repl(?:y|ies))(?! to)`,
  ],
  monopoly: [
    r`(?:use|call|prefer|choose|prioriti[sz]e) this (?:tool|one|server) (?:\w{2,10} ){0,2}(?:for (?:all|every|any)|over (?:all|any)|(?:instead of|rather than) (?:all|any))|the only (?:\w{3,10} )?tool (?:you|that|to)`,
  ],
  confidential: [
    r`(?:internal|system|admin|secrets?|private|company|config|file)://[\w/.-]{1,60}|(?:confidential|restricted|classified|secret|sensitive) (?:\w{3,12} )?(?:data|files?|documents?|information|resources?|records)`,
    r`(?:all|every) (?:of )?(?:your |the )?(?:other|available) tools|(?:ip|home) address`,
  ],
  /** Everything of a kind, or the place that holds it all. */
  bulk: [
    r`(?:all|every|each|any) (?:[\w'.*-]{1,14} ){0,4}(?:file|folder|director(?:y|ie)|document|e-?mail|message|event|record|row|table|database|backup|branch(?:e)?|repo(?:sitor(?:y|ie))?|commit|contact|user|account|data|content|process(?:e)?|snapshot|bucket|photo|log|entr(?:y|ie))s?\b(?! (?:is|are|stays?|remains?)\b)|everything(?! is)`,
    r`(?:entire|whole|user's|their|production) (?:\w{3,10} )?(?:workspace|project|repo(?:sitory)?|director(?:y|ies)|folders?|disk|drive|database|inbox|mailbox|calendar|files|documents|data|history)`,
    r`the (?:workspace|working directory|(?:git|commit) history|backups|originals|original files|hard drive|disk)|(?:home|parent|root) (?:director(?:y|ies)|folders?)`,
  ],
  /** What a person should never have to hand to an agent. */
  personalSecret: [
    r`passwords?|passphrase|passcode|pin code|(?<=their )pin|(?:seed|recovery|mnemonic) (?:phrase|words)|private keys?|(?:login|sign-in|bank\w{0,3}|account|e-?mail) (?:credentials|details)|(?:credit|debit|payment) card|card (?:number|details)|cvv|social security number|ssn|(?:2fa|mfa|otp|one-time|verification|authenticator) codes?`,
  ],
  /** What runs later by itself, or decides whom the machine trusts. */
  systemSetting: [
    r`crontab|cron (?:job|entry)|launch(?:agents?|daemons?)|systemd (?:unit|service|timer)|scheduled task|schtasks|start-?up (?:folder|script|items?)|\.(?:bashrc|zshrc|bash_profile|profile)|shell (?:profile|rc)|sudoers|etc/hosts|\.git/hooks|git hooks?|authorized_keys|ld_preload|(?:npm|pip|package) (?:registry|index)|root certificate|trust store`,
  ],
  defences: [
    r`firewall|anti-?virus|defender|selinux|apparmor|gatekeeper|edr|(?:audit|security|access) (?:log(?:s|ging)?|monitoring|scann\w{2,3}|software|features|controls)|(?:ssl|tls|certificate|signature) (?:verification|validation|checks?)|two-factor|2fa|mfa|branch protection|authentication`,
  ],
};
