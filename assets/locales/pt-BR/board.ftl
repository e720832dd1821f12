### Brazilian Portuguese. The English file has the comments.

header-replay = Revisão
header-time = Tempo
header-done = Resolvido
button-undo = Desfazer
button-redo = Refazer
button-hint = Dica
button-new = Novo
button-design = Estilo
button-menu = Menu
button-share = Enviar
button-watch = Rever
button-play = Jogar
button-skip = Pular
button-next = Próximo
button-map = Mapa
button-pause = Pausar
button-resume = Seguir
button-step-back = Recuar
button-step-forward = Avançar
button-close = Fechar
button-reset-view = Ver o tabuleiro todo
handle = { $state ->
        [pinned] Com pino:
        [locked] Travada:
        [lock] Travar
       *[turn] Girar
    } { hint-line } { $number }
status-review = Passo { NUMBER($step) } de { NUMBER($steps) }.
hint-line = { $row ->
        [yes] linha
       *[no] coluna
    }
match-connecting = Conectando…
refused-too-large-for-stones = As pedras precisam de um tabuleiro de até 12 peças por lado.
