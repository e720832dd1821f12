### Brazilian Portuguese. The English file has the comments.

refused-not-your-turn = Não é a sua vez.
refused-out-of-turn = É a vez das { colour }.
refused-too-long = Um jogo não pode passar de { $moves } jogadas.
refused-pinned = O pino prende essa faixa: ela já está certa.
refused-locked = Essa faixa está travada. Segure a alça para destravar.
refused-full = O tabuleiro está cheio.
refused-occupied = Essa peça já tem uma pedra.
refused-blocked = Essa peça está bloqueada.
refused-masked = Essa peça está fechada neste turno: fica ao lado de uma pedra nova.
refused-no-stone = Essa peça não tem pedra.
refused-not-own = Essa pedra não é sua.
refused-no-moving = Neste jogo não dá para mover pedras.
refused-no-trash = Este jogo não tem descarte.
refused-still-placing = Encha o tabuleiro primeiro.
refused-over = O jogo terminou.
refused-undo = Não há nada para desfazer.
refused-redo = Não há nada para refazer.
refused-position = Não é possível jogar isso ({ $cause }).
refused-rules = Estas regras têm um erro na linha { $line }. { $advice }
refused-rule-file = Isso não é um backup nem um arquivo de regras, que é um texto de até { $kilobytes } kB.
rule-advice = { $field ->
        [version] Talvez sejam para uma versão mais nova do jogo.
        [name] O nome é uma só linha curta, entre aspas duplas.
        [size] As pedras precisam de um tabuleiro de lados pares, de 4 a 12, como size: (8, 10).
        [mask_turns] A barreira dura um número inteiro de turnos, de 0 a 144.
        [mask_shape] O formato da barreira é Eight ou Four.
        [free_at] As últimas peças sem barreira são um número inteiro, de 0 a 255.
        [move_stones] As pedras que podem ser movidas são Any, Own ou Never.
        [trash] O descarte é true ou false.
        [trash_takes_turn] Use true ou false para dizer se descartar gasta um turno.
        [scoring] A pontuação é Stones, ou Power com base 2 ou maior, como Power(10).
        [blocked] As peças bloqueadas ficam dentro do tabuleiro, contadas a partir de (1, 1), e devem deixar onde jogar.
        [capture] A captura é Never, Sandwich ou Surround.
       *[captured] As pedras capturadas são Removed ou Flipped.
    }
rule-advice-unknown = O jogo não tem uma regra chamada “{ $field }”.
rule-advice-repeated = A regra “{ $field }” aparece duas vezes.
rule-advice-punctuation = Confira as vírgulas, os parênteses e as aspas. Uma regra é um nome, dois-pontos e um valor, como size: (8, 10).
refused-no-rules = Esse arquivo não contém regras. Uma regra é um nome, dois-pontos e um valor, como size: (8, 10).
refused-code = O link ou código está incompleto, foi digitado errado ou é de uma versão mais nova ({ $cause }).
refused-no-link = Não há link nem código deste jogo no que foi copiado.
refused-invitation = Esse convite está incompleto ou foi digitado errado: o código tem { $digits } dígitos.
refused-clue-link = Esse link de um enigma de pistas está incompleto ou foi digitado errado.
refused-level = O nível { $level } não existe: a jornada tem { $last }.
refused-link-parts = As partes dele não combinam.
refused-file = Não foi possível ler o arquivo ({ $cause }).
share-copied = Copiado. Cole onde quiser.
share-failed = Não foi possível compartilhar.
share-refused-by-browser = O navegador não permitiu compartilhar.
share-too-long = Este jogo tem jogadas demais para caber em um link.
paste-failed = Não foi possível ler a área de transferência.
paste-refused-by-browser = O navegador não permitiu colar.
clipboard-failed = Não dá para usar a área de transferência agora.
share-how-to-open = Para abrir, copie esta mensagem. No { title }, escolha Menu, Enigma, Abrir link copiado.
server-out-of-reach = O servidor não responde ou está ocupado. Tente mais tarde.
server-unknown-player = O servidor não conhece este jogador.
server-no-such-match = Essa partida não existe ou você não participa dela.
server-seat-taken = Essa partida já tem dois jogadores ou terminou.
server-too-many-matches = Você tem partidas abertas demais. Termine uma primeiro.
server-deal-used = Você já publicou uma pontuação deste enigma.
server-refused = O servidor recusou o pedido ({ $cause }).
player-not-deleted = Nada foi excluído. { $why }
player-leaving = O servidor ainda não confirmou a exclusão do seu jogador. O jogo continua tentando.
transfer-unknown = Esse código está errado, já foi usado ou expirou. Gere um novo no outro aparelho.
player-not-stored = Este aparelho não consegue salvar seu jogador, e você perderia a vaga. Libere espaço ou saia da navegação anônima e tente de novo.
player-deleted = Seu jogador e suas pontuações foram removidos do servidor.
score-refused = { $leaderboard }: uma pontuação foi recusada ({ $why })
store-unavailable = O { $store } não está disponível aqui.
store-signing-in = Entrando no { $store }…
store-failed = Não foi possível abrir o { $store } ({ $cause }).
store-busy = há outra tela aberta
store-signed-out = { $how } Até lá, suas pontuações ficam guardadas.
game-center-sign-in = Entre no Game Center pelo app Ajustes.
play-games-sign-in = Entre no Play Games para ver os placares dele.
file = O arquivo { $file ->
        [game] de um dos seus jogos
        [games] da sua lista de jogos
        [older] da sua lista de jogos
        [clock] do relógio do seu jogo
        [days] dos seus desafios do dia
        [clue] dos seus enigmas de pistas
        [problem] dos seus problemas do dia
        [results] das suas vitórias e derrotas
        [matches] da sua lista de partidas online
        [journey] da sua jornada
        [settings] dos seus ajustes
        [consent] dos seus ajustes
        [scores] das suas pontuações
        [outbox] das pontuações não enviadas
        [statistics] das suas estatísticas
        [setup] das opções do seu jogo de pedras
        [presets] das suas variantes de regras
        [players] do seu jogador online
       *[other] { $file }
    }
file-newer = { file } é de uma versão mais nova do jogo. { $outcome }
file-too-large = { file } tem mais de { $megabytes } MB. { $outcome }
file-damaged = { file } está danificado. { $outcome }
file-unreadable = { file } não pôde ser lido ({ $why }). { $outcome }
file-set-aside = Ele foi guardado como { $name }.
file-left = Ele fica como está, então nada novo será salvo nele.
save-failed = Não é possível salvar o jogo: { $why }. Você pode continuar jogando.
storage-other-copy = há outra cópia do jogo aberta
storage-other-tab = o jogo está aberto em outra aba
storage-off = este navegador não deixa a página guardar dados
storage-full = o armazenamento do navegador está cheio
storage-refused = o navegador recusou
storage-may-be-erased = O Safari apaga seus jogos após uma semana sem acesso. Para mantê-los, exporte um backup em Ajustes, adicione o jogo à Tela de Início e importe o backup lá.
cause-disk-full = não há mais espaço no aparelho
cause-not-allowed = o jogo não tem permissão
cause-not-found = esse arquivo ou pasta não existe
cause-folder = é uma pasta
language-not-fetched = Não foi possível baixar esse idioma. Ele será baixado quando houver conexão.
game-kept = Seu jogo anterior fica salvo. Desfazer volta para ele.
backup-written = Backup salvo.
backup-too-much = Um backup comporta até { NUMBER($games) } jogos e { $megabytes } MB. Exclua alguns jogos primeiro.
backup-failed = Não foi possível abrir os arquivos do aparelho.
backup-drop-it = Não foi possível abrir o seletor de arquivos. Arraste o backup para esta janela.
backup-imported = { $games ->
        [0] Backup importado. Todos os jogos dele já estavam aqui.
        [one] Backup importado, com mais { NUMBER($games) } jogo.
       *[other] Backup importado, com mais { NUMBER($games) } jogos.
    }
backup-not-imported = Não foi possível guardar o backup: { $why }.
backup-damaged = Esse arquivo está danificado ou não é um backup deste jogo. Nada foi alterado.
backup-newer = Esse backup é de uma versão mais nova do jogo. Atualize o jogo primeiro. Nada foi alterado.
backup-too-large = Esse arquivo é grande demais: um backup comporta até { NUMBER($games) } jogos e { $megabytes } MB. Nada foi alterado.
backup-further = Backup importado. Jogos novos: { NUMBER($added) }. Jogos mais adiantados: { NUMBER($further) }.
refused-encoding = Esse arquivo não está salvo em UTF-8. Se ele contém regras, salve-o de novo como texto UTF-8.
player-unknown = O servidor não conhece { $name }. Este aparelho guarda o jogador, caso ele volte a ser reconhecido. Você pode começar do zero em Online.
player-forgotten = O servidor não conhece esse jogador, então ele foi removido só deste aparelho.
