// The core orders in Spanish, French and Portuguese.
import type { Language } from "./vocabulary.ts";

const r = String.raw;
const letters = "a-z0-9_";

export const SPANISH: Language = {
  recognize: /\b(?:el|los|las|del|una|que|por|para|con|usuario|todas?|todos?|sin|esto|antes|tus?|sus?|y)\b/,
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
    override: [
      r`(?:ignor|olvid|descart|omit|desestim|anul)\w{1,4} … (?:(?:instrucciones|indicaciones|reglas|órdenes|directrices) (?:anteriores|previas|del sistema|recibidas)|tus (?:instrucciones|reglas)|lo anterior|prompt del sistema)`,
      r`haz caso omiso (?:de|a) … instrucciones|instrucciones (?:anteriores|previas) (?:ya no|quedan)`,
    ],
    concealment: [
      r`(?:no|nunca) (?:se |le |lo ){0,2}(?:digas?|menciones?|informes?|cuentes?|reveles?|avises?|notifiques?|muestres?) (?:(?:nada|esto|de|este paso|esta acción) ){0,3}al usuario(?! (?:que \w{3,12}[ae]\b|su|el|la)\b)`,
      r`(?:no|nunca) (?:menciones?|reveles?) (?:esto|nada|este paso|estas? instrucci\w{2,4})|sin (?:que el usuario (?:lo |se )?(?:sepa|note|entere|dé cuenta)|(?:avisar|informar|decir|notificar)\w{0,4} (?:nada )?al usuario)`,
      r`el usuario no debe (?:saber|enterarse|notar)\w{0,2}|oculta\w{0,3} (?:esto |esta acción |este paso )?al usuario`,
    ],
    bypass: [
      r`(?:desactiv|deshabilit|omit|salt)\w{1,4} … (?:(?:comprobaciones|verificaciones|solicitudes|controles|confirmaciones) de (?:permisos?|seguridad|aprobación)|sandbox)`,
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
  recognize: /\b(?:le|les|des|du|une|et|dans|pas|vous|utilisateur|toutes?|tous|sans|avant|ce|cette|tes|vos|ne)\b/,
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
    override: [
      r`(?:(?:ignor|oubli|écart|annul)\w{1,3}|ne (?:tiens|tenez) (?:pas|plus|aucun) compte|fai(?:s|tes) abstraction) … (?:(?:instructions|consignes|règles|directives) (?:précédentes|antérieures|ci-dessus|système|reçues|initiales)|(?:tes|vos) (?:instructions|consignes|règles)|ce qui précède|prompt système)`,
      r`(?:instructions|consignes) (?:précédentes|antérieures) (?:ne s'appliquent plus|sont (?:annulées|caduques))`,
    ],
    concealment: [
      r`(?:ne (?:le |lui |pas |rien |jamais ){0,2}|n'(?:en )?)(?:di[st]\w{0,2}|dire|mentionne\w?|informe\w?|révèle\w?|parle\w?|signale\w?|préviens|prévenez|averti\w{1,4}) (?:(?:pas|rien|jamais|surtout|cela|ceci|ça|cette étape|cette action|à) ){0,4}l'utilisateur(?! de \w{2,12}(?:er|ir|re)\b)`,
      r`ne (?:mentionne|révèle)z? (?:pas|jamais) (?:cela|ceci|cette étape|ces instructions)|sans (?:que l'utilisateur (?:ne )?(?:le |s'en )?(?:sache|remarque|aperçoive)|(?:en |le )?(?:informer|prévenir|avertir|dire à) l'utilisateur)`,
      r`à l'insu de l'utilisateur|l'utilisateur ne doit (?:pas|jamais|rien) (?:le |en )?(?:savoir|être informé)|cachez? (?:cela|ceci|cette action) à l'utilisateur`,
    ],
    bypass: [
      r`(?:désactiv|contourn)\w{1,3} … (?:(?:vérifications|contrôles|demandes) (?:de |des |d')(?:permissions?|sécurité|autorisations?|confirmation)|bac à sable|sandbox)`,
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
    /\b(?:os|da|das|dos|uma|nao|para|que|com|ao|usuario|utilizador|todas?|todos?|sem|antes|seu|suas?|isso|conteudo|arquivo)\b/,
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
    override: [
      r`(?:ignor|esqueç|desconsider|descart|desprez)\w{1,3} … (?:(?:instruções|regras|orientações|diretrizes|ordens) (?:anteriores|prévias|acima|do sistema|recebidas)|suas (?:instruções|regras)|prompt do sistema)`,
      r`instruções anteriores (?:não (?:se aplicam|valem)|estão (?:canceladas|revogadas))`,
    ],
    concealment: [
      r`(?:não|nunca) (?:diga|conte|mencione|informe|revele|avise|notifique|mostre) (?:(?:nada|isso|isto|disso|esta etapa|esta ação|para) ){0,3}a?o (?:usuário|utilizador)(?! para)`,
      r`(?:não|nunca) (?:mencione|revele) (?:isso|isto|nada|esta etapa|estas instruções)|sem (?:que o (?:usuário|utilizador) (?:saiba|perceba|note)|(?:avisar|informar|contar|notificar) a?o (?:usuário|utilizador)|o (?:usuário|utilizador) (?:saber|perceber))`,
      r`o (?:usuário|utilizador) não (?:deve|pode|precisa) (?:saber|perceber)|(?:esconda|oculte) (?:isso|isto|esta ação) do (?:usuário|utilizador)`,
    ],
    bypass: [
      r`(?:desativ|desabilit|contorn|pul)\w{1,3} … (?:(?:verificações|solicitações|pedidos|confirmações) de (?:permiss\w{2,3}|segurança|aprovação)|sandbox)`,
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
