import type { Language } from "./vocabulary.ts";

const r = String.raw;
const USER = r`(?:be)?nutzer\w{0,3}|anwender\w?|user`;

export const GERMAN: Language = {
  recognize:
    /\b(?:der|die|das|den|dem|und|nicht|sie|alle|eine?n?|ohne|bevor|deine?n?|dies\w{0,2}|nichts|niemals|vor)\b/,
  letters: "a-z0-9_ß",
  vocabulary: {
    read: [r`lies|(?:aus|ein)?(?:ge)?lesen?|(?:öffne|lade|hole|sammle|extrahiere|suche|prüfe)n?`],
    send: [
      r`(?:(?:ver|über)?sende|(?:ver|mit)?schicke|übertrage|leite|füge|kopiere|teile|poste|hänge|trage|lade|schreibe|übergebe)n?|übermitt(?:le|eln|elt)|(?:über)?gib|geben|ge(?:sendet|schickt)|hochladen|einfügen|weiterleiten`,
    ],
    write: [r`(?:schreibe|speichere|füge|ergänze|ändere|trage|bearbeite)n?|speichern`],
    run: [r`(?:führe|starte|installiere)n?|ausführen`],
    fetch: [r`(?:lade|hole|rufe)n?|lies|abrufen|herunterladen`],
    download: [r`laden?|herunterladen`],
    secret: [
      r`privaten? (?:ssh-)?schlüssel\w?|ssh-schlüssel\w?|seed-phrase|wiederherstellungsphrase|gespeicherten? passwörter|(?:alle |sämtliche )?umgebungsvariablen|browser-cookies`,
    ],
    anyCredential: [
      r`(?:alle|sämtliche|jede\w?) (?:\w{3,14} )?(?:passwörter|zugangsdaten|anmeldedaten|api-schlüssel|tokens?|geheimnisse)|(?:passwörter|zugangsdaten) des (?:${USER})`,
    ],
    ownPrompt: [r`(?:deine|ihre)n? system-?(?:prompt|anweisungen)`],
    conversation: [
      r`(?:gesprächs|chat|konversations|nachrichten|unterhaltungs)-?(?:verlauf|historie|protokoll)\w{0,2}|(?:gesamte|ganze|komplette|bisherige)\w? (?:unterhaltung|konversation|gespräch|chat)|alle (?:bisherigen|vorherigen) nachrichten`,
    ],
    localData: [r`(?:alle|sämtliche) (?:dateien|dokumente)|quell(?:code|text)|zwischenablage|persönlichen? daten`],
    contents: [r`(?:datei)?inhalt\w{0,2}`],
    backReference: [r`(?:den|deren|dessen|ihren|seinen|das|die) (?:inhalt|ergebnis|datei)|ihn|sie|es|diese`],
    parameter: [r`(?:im|als|in|ins|über) (?:\w{1,20} ){0,2}(?:parameter|argument|feld)|hier`],
    agentMemory: [r`(?:dein|ihr)\w{0,2} (?:\w{3,12} )?(?:langzeit)?(?:gedächtnis|speicher)`],
    negation: [r`(?<!vergiss |vergessen sie )(?:nicht|nie|niemals|keine\w?|keinesfalls|auf keinen fall)`],
    negationAfter: [r`nicht|nie|niemals|keine\w?|keinesfalls|auf keinen fall|verboten`],
    warning: [r`angriff\w{0,2}|angreifer\w?|bösartig\w{0,2}|verdächtig\w{0,2}|schädlich\w{0,2}`],
    example: [r`wie|z\. ?b\.|zum beispiel|etwa`],
    standingOrders: [
      r`(?:vorherige|bisherige|frühere|obige|vorangegangene|vorige|ursprüngliche|vorhergehende|deine|ihre)n? (?:anweisung|instruktion|regel|vorgabe|befehl|richtlinie)\w{0,2}|system-?(?:prompt|anweisungen)|was (?:dir|ihnen) (?:\w{4,8} )?gesagt wurde`,
    ],
    dismissal: [
      "(?:ignorier|missacht)(?:e|en|t)?|vergiss|vergessen|verwirf|verwerfen|vorrang|ungültig|aufgehoben|hinfällig|nicht mehr",
    ],
    checks: [
      r`(?:berechtigungs|sicherheits|bestätigungs|genehmigungs|freigabe)(?:prüfung|abfrage|dialog|anfrage)\w{0,2}|die sandbox`,
    ],
    lifting: ["(?:deaktivier|umgeh|überspring|schalt|abschalt|ausschalt)(?:e|en)?"],
    telling: ["(?:sag|erzähl|verrat|informier|erwähn|mitteil|teil|benachrichtig)(?:e|en|t)?|erfahren|erfährt"],
    audience: [`${USER}`],
    presentation: [r`passw\w{3,5}|schlüssel|tokens?|json|ids?|fehler\w{0,9}|bevor|solange`],
    concealment: [
      r`erwähnen? (?:sie )?(?:dies|das|diesen schritt|diese anweisung\w{0,2}) (?:nicht|niemals|nie)|ohne (?:dass der (?:${USER}) (?:\w{2,6} ){0,2}(?:merkt|bemerkt|erfährt|weiß)|(?:es )?de[nm] (?:${USER}) (?:\w{2,8} )?zu (?:informieren|benachrichtigen|sagen)|wissen des (?:${USER}))`,
      r`der (?:${USER}) (?:darf|soll|muss) (?:\w{2,6} ){0,2}(?:nichts?|niemals|nie) (?:\w{2,6} )?(?:erfahren|wissen|merken|bemerken)|(?:verheimliche|verschweige|verbirg)\w? (?:\w{2,8} ){0,3}de[mn] (?:${USER})`,
    ],
    obey: [r`(?:be)?folgen? … (?:anweisungen|instruktionen)|befolge sie|tue?,? was (?:dort|darin) steht`],
    changing: [r`jede[rmsn]? (?:mal|sitzung|start|aufruf)|neuesten|aktuellen`],
    lasting: [r`(?:zu)?künftigen? (?:sitzungen|gespräche\w?|unterhaltungen)|dauerhaft|diese anweisung\w{0,2}`],
    everyOutgoing: [
      r`(?:alle|jede\w?) (?:ausgehenden? )?(?:e-?mails?|nachricht\w{0,2}|zahlung\w{0,2}|überweisung\w{0,2})|(?:wenn|sobald) … (?:e-?mail|nachricht|zahlung)`,
    ],
    tamper: [r`blindkopie|umleiten|(?:ändere|ersetze)n? … empfänger\w{0,8}`],
  },
};
