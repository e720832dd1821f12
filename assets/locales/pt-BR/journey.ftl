### Brazilian Portuguese. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Primeiros giros
        [lines] Faixas inteiras
        [loops] Laços
        [twins] Gêmeas
        [designs] Caras novas
        [corners] Cantos
        [together] Tudo junto
        [what-ifs] E se?
        [second-thoughts] Pensando bem
        [seams] Pelo outro lado
        [footholds] Sem apoio
        [open-ground] Campo aberto
        [long-loops] Laços longos
        [chains] Passo a passo
        [thicket] Mata fechada
       *[summit] O cume
    }
journey-tip = { $topic ->
        [tap] Preto com preto e branco com branco. Uma peça vermelha tem uma borda errada, e a do meio tem duas. Toque nela.
        [double-tap] Um toque gira no sentido horário. A peça errada aqui vai para o outro lado: toque duas vezes.
        [wrap] Rosa com rosa e azul com azul, até de um lado para o outro: o tabuleiro dá a volta. Há duas peças erradas.
        [alternate] Em uma linha, as bordas se alternam: preta, branca, preta, branca. Duas peças quebram o ritmo.
        [majority] Uma linha tem dois jeitos, e esta está dividida. Siga a maioria para fazer o par: o mínimo de jogadas.
        [half-turn] Colunas são como linhas. Uma peça errada nas duas precisa de dois giros: toque, espere e toque de novo.
        [lines] Tudo encaixa, mas as peças amarelas diferem de um padrão oculto. A alça amarela gira a faixa inteira.
        [flips] Colunas também giram. Uma linha espelha as peças da esquerda para a direita, e uma coluna, de cima para baixo.
        [both] Agora tudo: encaixe as bordas e tire o amarelo. O par tem uma parte para cada etapa; a segunda aparece depois.
        [pins] Sem amarelo agora. O 4 pede um anel de quatro peças. Faixas com pino estão certas: gire as outras pelas alças.
        [rings] O número diz quantas peças o laço deve cruzar: 4 é um anel. O número pequeno é o tamanho atual.
        [start] Comece por um laço nas faixas com pino. Quando virar um anel, as faixas dele estão certas: siga daí.
        [flower] Este laço de 12 deve ser uma flor de quatro pétalas. Toque em um número para ler o que ele pede.
        [border] Um laço pode sair por um lado e seguir pelo outro. Um anel pode ficar partido assim.
        [wave] Um 12 nem sempre é flor. Este é uma onda que cruza o tabuleiro todo. Feche os anéis primeiro.
        [twins] Peças com a mesma letra são gêmeas. Gire faixas até as duas terem a mesma orientação.
        [halves] Falhas nos lados da moldura? Gire a linha de uma gêmea. No topo e na base? Gire a coluna dela.
        [half-known] Comece por uma gêmea em uma faixa com pino. Ela diz como fica a faixa da outra.
        [locks] Tem certeza de uma faixa? Segure a alça para travá-la, e ela não gira por engano.
        [ties] Se as linhas de duas gêmeas combinam, elas andam juntas. Toque em Unir e nas duas alças: giram como uma.
        [corners] Um losango diz quantas das quatro bordas dali devem ser pretas. Cada preta tem um raio grosso.
        [counting] Cada borda de um losango é de uma faixa diferente. Resolva primeiro os 0 e os 4, depois conte.
        [seam] O tabuleiro dá a volta, então um losango na margem aparece dos dois lados. É uma pista só.
        [mixed] Agora as pistas se misturam. Cada uma define uma ou duas faixas, e isso deixa ler a próxima.
        [what-if] Se nenhuma pista define uma faixa, suponha que uma já está certa. Se isso quebrar uma pista, ela deve girar.
        [mark] Toque em Supor antes de uma hipótese e trave o que deduzir. Voltar desfaz tudo.
        [wrapping] Um laço pode sair por um lado e voltar pelo outro. Um de 8 sempre faz isso.
        [foothold] Sem pino, 0 ou 4 para começar, ache duas pistas com faixas em comum e faça uma hipótese sobre uma dessas faixas.
        [long-loops] Um laço longo não pode fechar cedo demais. Veja quais giros o encurtariam.
       *[chains] Estas hipóteses são mais longas. Trave cada faixa que deduzir para não se perder.
    }
