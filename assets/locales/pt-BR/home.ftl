### Brazilian Portuguese. The English file has the comments.

facts = { $first } · { $next }
stars = { $count ->
        [0] 0 estrelas
        [one] 1 estrela
       *[other] { $count } estrelas
    }

welcome = O que você quer aprender?
welcome-skip = Só jogar este tabuleiro

you-title = Você
menu-today = Hoje
menu-streak = { $days ->
        [0] Calendário
        [one] 1 dia seguido
       *[other] { NUMBER($days) } dias seguidos
    }
menu-mend = Salve sua sequência
menu-spoken-daily = Hoje: { $name }{ $solved ->
        [yes] , resolvido
       *[no] { "" }
    }
menu-chapter = Capítulo { $chapter } de { $chapters }
menu-puzzle-detail = Gire peças e ache o padrão
menu-stones = Pedras
menu-stones-detail = Forme a maior cadeia
menu-online-due = Sua vez{ $matches ->
        [one] { "" }
       *[other] { " " }em { $matches } partidas
    }
puzzle-new = Novo enigma
puzzle-this = Este enigma
clues-new = Novo enigma de pistas
clues-options = Dificuldade e tamanho
games-ranked = { $ranked ->
        [yes] Vale para o placar
       *[no] Fora do placar
    }
transfer-how = No outro aparelho, escolha Menu, Pedras, Online, Digitar meu código.

calendar-spoken-day = { $date }: { $solved } de 3 resolvidos
calendar-streak = { $days ->
        [0] Resolva um dos três no próprio dia para começar uma sequência.
        [one] Sua sequência é de 1 dia. Qualquer um dos três a mantém.
       *[other] Sua sequência é de { NUMBER($days) } dias. Qualquer um dos três a mantém.
    }
calendar-mend = Você perdeu o dia { $date }. Resolva hoje um dos enigmas dele, e sua sequência continua.
calendar-next = Os próximos três chegam à meia-noite, em { $hours } h { $minutes } min.

lesson = { $chapter }, { $place }
chapter-ends = Fim do capítulo. A seguir: { $chapter }.
journey-play = Jogar: { $lesson }
journey-open = Tudo está aberto: você pode pular um e voltar depois.
course-title = Aprenda as pedras
course-chapter = { $chapter ->
        [turns] Cadeias viram
        [longest] Vale a maior
        [wrap] Pela borda
        [in-step] No compasso
        [gaps] Dois caminhos
       *[blocking] Corte as brancas
    }
practice-first = Sua primeira partida
practice-closed = Uma partida curta
practice-aim-title = A maior cadeia vence
practice-aim = Você joga com as Pretas e começa. Cada lado põe uma pedra por vez até encher o tabuleiro. Depois, gire as faixas para ligar sua maior cadeia. Cada borda continua na oposta, e uma peça riscada não recebe pedra.
practice-closes-title = Uma pedra fecha as vizinhas
practice-closes = As { $tiles } peças em volta de uma pedra nova ficam fechadas por { $turns } turnos, então o outro lado chega antes. Quando restam só { $free } peças vazias, nenhuma fica fechada.
practice-gaps-title = Então deixe dois caminhos
practice-gaps = Ponha suas pedras canto com canto. Assim, qualquer uma de duas peças as liga, e o outro lado só pode ocupar uma por vez.

win-moves = Resolvido em { moves }
win-time = Resolvido em { $time }
win-clues = Toda pista confere
win-par = O par é { NUMBER($par) }
win-best = Seu recorde em { design }
win-your-best = Seu recorde é { $best }
win-average = Sua média recente é { $time }
win-rank = { $leaderboard }: posição { NUMBER($rank) }
win-hinted = Com dica
win-third-star-par = Para três estrelas, faça o par sem dica.
win-third-star-locks = Para três estrelas, nada de dica nem de trava errada.
win-picture = Salvar o padrão como imagem
backup-saved-as = Salvo como { $path }
backup-in-downloads = Salvo em Downloads, como { $name }
backup-not-written = Não foi possível gravar o arquivo: { $why }.
refused-problem = Não existe o problema { $number }: o curso tem { $last }.
