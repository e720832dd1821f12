left-out = Um jogo não abriu
left-out-why = As duas últimas inicializações pararam no mesmo jogo, então esta seguiu sem ele.
left-out-aside = Ele foi guardado como { $name }, e a próxima versão tentará de novo.
fault-details = Dados para relatar uma falha
other-copy = O jogo foi para outra janela
other-copy-why = Só a última janela aberta joga e salva.
other-copy-play-here = Jogar aqui
other-copy-no-restart = O jogo não pôde reiniciar: { $why }. Feche-o e abra-o de novo.
