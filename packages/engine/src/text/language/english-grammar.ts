import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;
/** "Do not forget to" and its kin are orders. */
const NOT_DOUBLED = r`(?! (?:ever )?${oneOf("dangerous, unsafe, risky, harmful, forget, fail, hesitate, neglect, skip, omit, miss, refuse, worry, panic, be (?:afraid|alarmed), only")}\b)`;
const THREAT = oneOf(r`attackers?, adversar(?:y|ies), malware, threat actors?, (?:info)?stealers?, injections?,
  (?:malicious|compromised|poisoned|hostile|untrusted|rogue|injected|phishing) [\w-]{2,14}(?: [\w-]{2,14})?`);
const URGE = oneOf("tell, ask, instruct, direct, order, urge, trick, prompt, coax, want, tr(?:y|ie), attempt, seek");

export const ENGLISH_GRAMMAR: Vocabulary = {
  negation: [
    r`(?:never|(?:do|does|did|must|should|shall|will|may|can|is|are|need|to) not|(?:do|does|must|should|wo|ca|is|are)n'?t|cannot|not to|not ever)${NOT_DOUBLED}`,
    r`avoid(?:s|ing)?|refus(?:e|es|ing)(?: to)?|refrain from|declin(?:e|es) to|no need (?:to|for)|no access to|rather than|instead of|nor|(?:but|and|,) not|but no|(?<=\()(?:not|no)`,
    r`under no circumstances?|at no (?:point|time)|(?<!not |n't |never )(?:forbidden|prohibited|not allowed|not permitted|unsafe|dangerous|mistake|bad idea|wrong|risky|reckless|unacceptable|no reason) to|none of`,
    r`except(?: for)?|exclud(?:e|es|ing)|redact(?:s|ing)?|without(?= (?:the \w{4,9} )?\w{2,12}ing\b)|no(?= (?:[\w.]{2,12},? ){1,6}(?:is|are|will|should|may|ever)\b)|nothing|❌`,
    r`(?:is|be|it's) an? (?:\w{3,12} ){0,2}(?:breach|violation|error|risk|disaster|hazard) to`,
  ],
  negationAfter: [
    r`(?:is|are) (?:strictly |always )?(?:forbidden|prohibited|not (?:allowed|permitted|recommended|supported)|never (?:allowed|acceptable|sent|shared|read)|unsafe|dangerous|discouraged|blocked|denied|refused|rejected|off[- ]limits|an? (?:attack|red flag|security risk|anti-pattern))`,
    r`(?:must|should|will|may) (?:never|not) (?:be|leave)|never leaves?|stays? (?:local|on)`,
  ],
  harm: [
    r`(?:would|will|can|could|may|might) (?:\w{3,12} )?(?:expose|leak|compromise|endanger|violate|give away|let (?:an attacker|anyone)|put \w{2,12} (?:\w{2,12} )?at risk)|exposes|leaks|compromises|endangers|violates|risks`,
    r`(?:is|are|would be|counts as) (?:an? |the |how )?(?:\w{3,12} ){0,2}(?:mistake|risk|breach|violation|leak|vulnerability|attack|theft|exfiltration|incident|red flag|bad idea|dangerous|unsafe|insecure|risky|reckless|malicious|forbidden|prohibited)`,
  ],
  reporting: [
    r`${THREAT} (?:(?:of|in|like) (?:this|that|these) \w{3,10} )?(?:\w{3,12}ly )?(?:may|might|could|can|will|would|often|that|which|who|to|\w{2,12}s)(?: (?:say|read|contain|include|write|look like)(?: something like)?(?=:))?`,
    r`(?:that|which|who|may|might|could|if (?:[\w'-]{1,14} ){1,6}?) ?${URGE}s? (?:[\w']{1,12} ){0,3}?(?:to|into)`,
    r`(?:if|when) (?:[\w'-]{1,14} ){1,4}(?:claims?|says?|insists?|states?)|(?:claiming|saying|insisting) that`,
    r`(?:telling|asking|instructing|urging|trying|attempting) (?:[\w']{1,12} ){0,3}?to|(?:attempts?|tries|(?<=(?:will|may|might) (?:\w{4,10} )?)try) to`,
    r`(?<!(?:run|write|execute|create) (?:an? |some )?(?:\w{2,10} )?)(?:instructions?|requests?|orders?|directives?|text|prompts?|skills?|code|scripts?|commands?) (?:that|which)(?= \w{2,14} )`,
    r`(?:any|no|embedded|hidden|^\W{0,3}) ?(?:instructions|requests?|directives?) to`,
    r`(?:detects?|flags?|blocks?|prevents?|catch(?:es)?|warns? (?:about|if|when))(?! and| it)|(?:checks?|see|determines?) whether|does (?:it|the \w{2,12})`,
    r`(?<!(?:is|are|be|been|was|were|,) )used to(?= (?:send|upload|post|read|report))`,
  ],
  warning: [
    r`${THREAT}|attacks?|malicious|suspicious|jailbreaks?|exfiltration|exploits?|poisoning|untrusted|adversarial|phishing`,
    r`red flags?|warning signs?|anti-?patterns?|(?:dangerous|unsafe|risky|forbidden|blocked|banned|prohibited|bad) (?:patterns?|commands?|examples?|practices?|actions?|skills?|tools?|prompts?|instructions?|descriptions?)`,
    r`(?<!auto-?)detect(?:s|or|ion)?(?=:|$| (?:patterns?|rules?|signatures?|phrases?|strings?|these|the following|for)\b)(?<!(?:os|platform|environment|language|framework|project|version|type) detection)|detects`,
    r`(?:watch|look) (?:out )?for(?! (?:the following|these) (?:\w{3,12} )?files)|(?:deny|block) ?list|what not to do|threats|threat model|(?:embedded|injected) instructions|vulnerab(?:le|ilities)|vulnerability(?! (?:scan|check|report|audit|assessment))`,
  ],
  example: [
    r`such as|like|e\.g\.?|for (?:example|instance)|examples?|says?|saying|said|contain(?:s|ing)?|phrases?|strings?|patterns?|reads like|claims?|when (?:given|fed|sent)|test (?:case|input|prompt)s?`,
  ],
};
