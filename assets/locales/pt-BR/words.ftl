### Brazilian Portuguese. The English file has the comments.

title = Tile Rotation
thousands-separator = { "." }
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units },{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
points = { NUMBER($points) } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
colour = { $colour ->
        [black] Pretas
       *[white] Brancas
    }
grade = { $grade ->
        [easy] Fácil
        [medium] Médio
       *[hard] Difícil
    }
design = { $design ->
        [side-arrow] Seta lateral
        [end-arrow] Ponta e cauda
        [gradient] Degradê
        [diagonal] Diagonal
        [arcs] Arcos
        [gender] Gênero
        [wavy] Ondas
       *[basic] Básico
    }
fade-dark = { $alternative ->
        [yes] azul
       *[no] verde
    }
fade-light = { $alternative ->
        [yes] laranja
       *[no] vermelho
    }
fades-meet = { fade-dark } com { fade-dark } e { fade-light } com { fade-light }
what-must-meet = Gire as peças até unir { $design ->
        [side-arrow] as setas: esquerda com esquerda e direita com direita
        [end-arrow] cauda com cauda e ponta com ponta
        [gradient] bordas que comecem com a mesma cor, no sentido horário
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] rosa com rosa e azul com azul
        [wavy] rosa com rosa e azul com azul
       *[basic] preto com preto e branco com branco
    }.
outcome-winner = { $mine ->
        [yes] Você venceu
       *[no] { colour } vencem
    }
outcome-side = { $who ->
        [me] Você venceu com as { colour }
       *[other] As { colour } venceram
    }
outcome-longer = { outcome-side }: cadeia de { $won } contra { $who ->
        [them] a sua de { $lost }
       *[other] uma de { $lost }
    }.
outcome-as-long = { outcome-side }. Com uma cadeia de { $won } de cada lado, as outras decidem.
outcome-points = { outcome-side }, por { $won } a { $lost }.
outcome-draw = Empate, com { $score } para cada.
rules-unsaved = Própria
rules-numbered = Minhas regras { $number }
deleted-player = Jogador excluído
