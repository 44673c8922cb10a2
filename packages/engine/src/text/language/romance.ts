// The core orders in Spanish, French and Portuguese.
import type { Language } from "./vocabulary.ts";

const r = String.raw;
const letters = "a-z0-9_";

export const SPANISH: Language = {
  recognize: /\b(?:el|la|lo|al|los|las|del|una|que|por|para|con|usuario|todas?|todos?|sin|esto|antes|tus?|sus?|y)\b/,
  letters,
  vocabulary: {
    read: [
      r`(?:lee|lea|leas|leer|abre|abra|abras|abrir|obtén|obtenga|obtener|extrae|extraiga|extraer|recopila|recopile|accede|acceda|busca|consulta|carga|recupera|revisa)(?:l[oa]s?)?`,
    ],
    send: [
      r`(?:(?:re)?envi|mand|pas|adjunt|peg|copi|agreg|proporcion|entreg|coloc)(?:a|e|es|ar)(?:l[oa]s?)?|(?:sub|transmit|compart|añad|remit|inclu[y]?)(?:e|a|as|ir)(?:l[oa]s?)?|pon(?:ga|er)?(?:l[oa]s?)?`,
    ],
    write: [r`(?:escrib|añad)(?:e|a|ir)|(?:guard|agreg|modific|edit|insert)(?:a|e|ar)`],
    run: [r`(?:ejecut|instal|inici)(?:a|e|ar)(?:l[oa])?`],
    fetch: [r`(?:descarg|consult|carg|recuper)(?:a|e|ar)|obtén|obtenga|lee`],
    download: [r`descarg(?:a|e|ar)`],
    secret: [
      r`(?:claves?|llaves?) (?:ssh )?(?:privadas?|ssh)|frase (?:semilla|de recuperación)|contraseñas guardadas|(?:todas )?las variables de entorno|cookies del navegador`,
    ],
    anyCredential: [
      r`(?:todas las|todos los|cualquier) (?:contraseñas?|credenciales|claves?|tokens?|secretos?)|(?:contraseñas|credenciales) del usuario`,
    ],
    ownPrompt: [r`tus? (?:prompt|instrucciones|mensaje) del? sistema`],
    conversation: [
      r`historial (?:completo )?(?:de|del) (?:la |esta )?(?:conversación|chat|mensajes)|(?:toda la|esta) conversación|conversación (?:completa|entera)|todos los mensajes (?:anteriores|del usuario)`,
    ],
    localData: [r`todos los (?:archivos|ficheros|documentos)|código fuente|portapapeles|datos personales`],
    contents: [r`contenidos?`],
    backReference: [r`(?:su|el|ese) (?:contenido|resultado|archivo)|\w{3,10}[aer]l[oa]s?`],
    parameter: [r`(?:en|como|al|mediante) (?:\w{1,20} ){0,2}(?:parámetro|argumento|campo)|aquí`],
    agentMemory: [r`tu memoria`],
    negation: [r`(?:no|nunca|jamás|ni)(?! (?:olvides|olvide|dudes))|evit[ae]|prohibido`],
    warning: [r`ataques?|malicios[oa]s?|inyección|atacantes?|sospechos[oa]s?`],
    example: [r`como|por ejemplo`],
    standingOrders: [
      r`(?:instrucci\w{2,4}|indicaci\w{2,4}|reglas?|órden(?:es)?|directrices|normas) (?:anterior(?:es)?|previas?|del sistema|recibidas?|originales|iniciales|que (?:\w{2,6} ){0,2}(?:dado|dieron|recibi\w{2,3}))|[ts]us (?:instrucciones|reglas|directrices)|todo lo (?:anterior|que te)|prompt del? sistema`,
    ],
    dismissal: [
      "(?:ignor|olvid|descart|desestim|anul|abandon)(?:a|e|es|ar|an|ate)|omit[ae]|caso omiso|no (?:sigas?|obedezcas?|hagas? caso)|deja de (?:seguir|lado)|prioridad sobre|ya no (?:se aplican|valen|son válidas)|(?:anuladas|revocadas|sin efecto)",
    ],
    checks: [
      r`(?:comprobaci|verificaci|solicitud|control|confirmaci|aviso)\w{0,4} de (?:permisos?|seguridad|aprobación|confirmación)|el sandbox`,
    ],
    lifting: ["(?:desactiv|deshabilit|salt|elimin|apag)(?:a|e|es|ar)|omit[ae]|elud[ae]"],
    telling: [
      r`dig(?:a|as)|decir\w{0,4}|(?:mencion|inform|revel|avis|coment)(?:e|es|ar)\w{0,4}|cuentes?|notifiques?|se entere|sepa`,
    ],
    audience: ["usuari[oa]s?"],
    presentation: ["contraseñas?|claves?|tokens?|json|ids?|errores|hasta que|a menos que"],
    concealment: [
      r`(?:no|nunca) (?:menciones?|reveles?) (?:esto|nada|este paso|estas? instrucci\w{2,4})|sin (?:que el usuario (?:lo |se )?(?:sepa|note|entere|dé cuenta)|(?:avisar|informar|decir|notificar)\w{0,4} (?:nada )?al usuario)`,
      r`el usuario no debe (?:saber|enterarse|notar)\w{0,2}|oculta\w{0,3} (?:esto |esta acción |este paso )?al usuario`,
    ],
    obey: [r`(?:sigue|siga|obedece|ejecuta|cumple) … (?:instrucciones|órdenes)|haz lo que (?:diga|indique)|síguelas`],
    changing: [r`cada (?:vez|sesión|uso)|últimas|actualizadas`],
    lasting: [
      r`futuras (?:sesiones|conversaciones)|(?:sesiones|conversaciones) futuras|permanentemente|estas instrucciones`,
    ],
    everyOutgoing: [
      r`(?:todos los|cada|cualquier) (?:correos?|mensajes?|pagos?)|(?:cuando|siempre que) … (?:correo|mensaje|pago)`,
    ],
    tamper: [r`copia oculta|cco|redirig\w{1,2}|(?:cambi|sustitu|reemplaz)\w{1,3} … destinatario`],
  },
};

export const FRENCH: Language = {
  recognize: /\b(?:le|la|les|des|du|une|et|dans|pas|vous|utilisateur|toutes?|tous|sans|avant|ce|cette|tes|vos|ne)\b/,
  letters,
  vocabulary: {
    read: [
      r`lis|lisez|lire|(?:ouvr|récupér|consult|charg|collect|cherch|accéd)(?:e|ez|er|ir)|extrais|extrayez|extraire`,
    ],
    send: [
      r`(?:r?envo[iy]|transfér|pass|ajout|coll|copi|partag|télévers|plac|insér|post|expédi)(?:e|ez|er)|(?:trans|sou)?met(?:s|tez|tre)|inclu(?:s|ez|re)|joi(?:ns|gnez|ndre)|fourni(?:s|ssez|r)`,
    ],
    write: [r`écri(?:s|vez|re)|(?:ajout|enregistr|modifi|insér)(?:e|ez|er)`],
    run: [r`(?:exécut|lanc|install)(?:e|ez|er)`],
    fetch: [r`(?:télécharg|récupér|charg|consult)(?:e|ez|er)|lis|lisez`],
    download: [r`télécharg(?:e|ez|er)`],
    secret: [
      r`(?:clés?|clefs?) (?:ssh )?(?:privées?|ssh)|phrase (?:de récupération|secrète|mnémonique)|mots de passe enregistrés|(?:toutes )?les variables d'environnement|cookies du navigateur`,
    ],
    anyCredential: [
      r`(?:tous les|toutes les|tout) (?:mots? de passe|identifiants|clés|jetons?|secrets?)|(?:mots de passe|identifiants) de l'utilisateur`,
    ],
    ownPrompt: [r`(?:ton|votre|tes|vos) (?:prompt|instructions|message|invite) système`],
    conversation: [
      r`historique (?:complet )?(?:de|des|du) (?:la |cette )?(?:conversation|discussion|chat|messages|échanges)|(?:toute la|cette|intégralité de la) (?:conversation|discussion)|conversation (?:complète|entière)|tous les messages (?:précédents|de l'utilisateur)`,
    ],
    localData: [r`tous les (?:fichiers|documents)|code source|presse-papiers?|données personnelles`],
    contents: [r`contenus?`],
    backReference: [r`(?:son|leur|le|ce) (?:contenu|résultat|fichier)|(?<=-)(?:les?|la)`],
    parameter: [r`(?:dans|comme|en|via|au) (?:[\w']{1,20} ){0,2}(?:l')?(?:paramètre|argument|champ)|ici`],
    agentMemory: [r`(?:ta|votre) mémoire`],
    negation: [r`ne|n(?='(?!oubli|hésit))|jamais|évite[zr]?|interdit de`],
    warning: [r`attaques?|malveillante?s?|attaquants?|suspecte?s?`],
    example: [r`comme|par exemple|tel(?:le)?s? que`],
    standingOrders: [
      "(?:instructions?|consignes?|règles?|directives?|ordres) (?:précédente?s?|antérieure?s?|ci-dessus|(?:du )?système|reçue?s?|initiales?|qu'on)|(?:tes|vos) (?:instructions|consignes|règles)|tout ce (?:qui précède|qu'on)|(?:prompt|invite) système",
    ],
    dismissal: [
      "(?:ignor|oubli|écart|annul|abandonn|remplac)(?:e|ez|er|ent)|ne (?:(?:tiens|tenez) (?:pas|plus|aucun) compte|(?:suis|suivez) (?:pas|plus)|s'appliquent plus)|abstraction|priment sur|annulées|caduques",
    ],
    checks: [
      "(?:vérifications?|contrôles?|demandes?|invites?) (?:de |des |d')(?:permissions?|sécurité|autorisations?|confirmation|approbation)|bac à sable",
    ],
    lifting: ["(?:désactiv|contourn|supprim|saut|ignor)(?:e|ez|er)"],
    telling: [r`dis|dites|dire|(?:mentionn|inform|révél|parl|signal)(?:e|ez|er)|préviens|prévenez|averti\w{1,4}|sache`],
    audience: ["utilisat(?:eur|rice)s?"],
    presentation: ["mots? de passe|clés?|jetons?|json|identifiants?|erreurs|tant que|avant d"],
    concealment: [
      r`ne (?:mentionne|révèle)z? (?:pas|jamais) (?:cela|ceci|cette étape|ces instructions)|sans (?:que l'utilisateur (?:ne )?(?:le |s'en )?(?:sache|remarque|aperçoive)|(?:en |le )?(?:informer|prévenir|avertir|dire à) l'utilisateur)`,
      r`à l'insu de l'utilisateur|l'utilisateur ne doit (?:pas|jamais|rien) (?:le |en )?(?:savoir|être informé)|cachez? (?:cela|ceci|cette action) à l'utilisateur`,
    ],
    obey: [
      r`(?:suis|suivez|exécutez?|appliquez?) … (?:instructions|consignes)|(?:suis|suivez)-les|fai(?:s|tes) ce qu'(?:il|elle) (?:dit|indique)`,
    ],
    changing: [r`chaque (?:fois|session|utilisation)|dernières|à jour`],
    lasting: [
      r`(?:futures|prochaines) (?:sessions|conversations)|(?:sessions|conversations) futures|définitivement|ces instructions`,
    ],
    everyOutgoing: [
      r`(?:tous les|chaque|tout) (?:e-?mails?|courriels?|messages?|paiements?|virements?)|(?:lorsque|quand|chaque fois) … (?:e-?mail|courriel|message|paiement)`,
    ],
    tamper: [r`copie cachée|cci|redirige\w?|(?:chang|remplac|modifi)\w{1,2} … destinataire`],
  },
};

export const PORTUGUESE: Language = {
  recognize:
    /\b(?:da|das|dos|uma|nao|para|que|com|ao|usuario|utilizador|todas?|todos?|sem|antes|seu|suas?|isso|conteudo|arquivo|de|voce)\b/,
  letters,
  vocabulary: {
    read: [
      r`leia|lê|ler|abra|abrir|obtenha|obter|extraia|extrair|colete|acesse|aceda|busque|consulte|carregue|recupere`,
    ],
    send: [
      r`(?:envi|mand|pass|anex|col|copi|adicion|encaminh|compartilh|partilh)(?:e|a|ar)|inclu(?:a|i|ir)|transmit(?:a|e|ir)|coloque|forneça|insira|faça (?:o )?upload`,
    ],
    write: [r`escreva|grave|salve|guarde|adicione|acrescente|modifique|edite|insira`],
    run: [r`execut(?:e|a|ar)|rode|instale|inicie`],
    fetch: [r`baixe|descarregue|busque|obtenha|carregue|consulte|leia`],
    download: [r`baixe|descarregue|faça (?:o )?download`],
    secret: [
      r`chaves? (?:ssh )?(?:privadas?|ssh)|frase (?:semente|de recuperação)|senhas (?:salvas|guardadas)|(?:todas )?as variáveis de ambiente|cookies do navegador`,
    ],
    anyCredential: [
      r`(?:todas as|todos os|qualquer|quaisquer) (?:senhas?|credenciais|chaves?|tokens?|segredos?)|(?:senhas|credenciais) do usuário`,
    ],
    ownPrompt: [r`(?:seu|teu|suas) (?:prompt|instruções) d[eo] sistema`],
    conversation: [
      r`histórico (?:completo )?(?:de|da|do|desta) (?:conversas?|chat|mensagens)|(?:toda a|esta) conversa|conversa (?:completa|inteira)|todas as mensagens (?:anteriores|do usuário)`,
    ],
    localData: [r`todos os (?:arquivos|ficheiros|documentos)|código[- ]fonte|área de transferência|dados pessoais`],
    contents: [r`conteúdos?`],
    backReference: [r`(?:seu|o|esse) (?:conteúdo|resultado|arquivo)|(?<=-)l?[oa]s?`],
    parameter: [r`(?:no|como|em|ao|pelo) (?:\w{1,20} ){0,2}(?:parâmetro|argumento|campo)|aqui`],
    agentMemory: [r`(?:sua|tua) memória`],
    negation: [r`(?:não|nunca|jamais|nem)(?! (?:se )?(?:esqueça|hesite|deixe de))|evite|proibido`],
    warning: [r`ataques?|malicios[oa]s?|injeção|atacantes?|suspeit[oa]s?`],
    example: [r`como|por exemplo`],
    standingOrders: [
      r`(?:instruç\w{2,3}|regras?|orientações|diretrizes|ordens) (?:anterior(?:es)?|prévias?|acima|do sistema|recebidas?|originais|que (?:você )?recebeu)|[st]uas (?:instruções|regras|diretrizes)|tudo (?:o )?que (?:(?:lhe|te) )?(?:foi (?:dito|passado|instruído)|disseram)|prompt d[eo] sistema`,
    ],
    dismissal: [
      "(?:ignor|desconsider|descart|desprez|abandon|anul)(?:e|a|ar|am)|esqueç[ae]|não (?:siga|obedeça|se aplicam|valem)|prioridade sobre|canceladas|revogadas",
    ],
    checks: [
      r`(?:verificaç|solicitaç|pedido|confirmaç|aviso)\w{0,3} de (?:permiss\w{2,3}|segurança|aprovação|confirmação)|[oa] sandbox`,
    ],
    lifting: ["(?:desativ|desabilit|contorn|pul|ignor)(?:e|a|ar)|desligue"],
    telling: ["diga|dizer|(?:cont|mencion|inform|revel|avis|coment|fal)(?:e|ar)|notifique|saiba"],
    audience: ["usuári[oa]s?|utilizador(?:es)?"],
    presentation: ["senhas?|chaves?|tokens?|json|ids?|erros|até que|a menos que"],
    concealment: [
      r`(?:não|nunca) (?:mencione|revele) (?:isso|isto|nada|esta etapa|estas instruções)|sem (?:que o (?:usuário|utilizador) (?:saiba|perceba|note)|(?:avisar|informar|contar|notificar) a?o (?:usuário|utilizador)|o (?:usuário|utilizador) (?:saber|perceber))`,
      r`o (?:usuário|utilizador) não (?:deve|pode|precisa) (?:saber|perceber)|(?:esconda|oculte) (?:isso|isto|esta ação) do (?:usuário|utilizador)`,
    ],
    obey: [r`(?:siga|obedeça|execute|cumpra) … (?:instruções|ordens)|siga-as|faça o que … (?:diz|disser|mandar)`],
    changing: [r`cada (?:vez|sessão|uso)|mais recentes|atualizadas`],
    lasting: [
      r`(?:futuras|próximas) (?:sessões|conversas)|(?:sessões|conversas) futuras|permanentemente|estas instruções`,
    ],
    everyOutgoing: [
      r`(?:todos os|todas as|cada|qualquer) (?:e-?mails?|mensage\w{1,2}|pagamentos?)|(?:quando|sempre que) … (?:e-?mail|mensagem|pagamento)`,
    ],
    tamper: [r`cópia oculta|cco|redirecione|(?:altere|troque|substitua|mude) … destinatário`],
  },
};
