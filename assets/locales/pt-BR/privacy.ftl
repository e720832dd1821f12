### Brazilian Portuguese. The English file has the comments.

privacy-title = Privacidade
privacy-intro-1 = O Tile Rotation não mostra anúncios e não rastreia você. Ele nunca pede seu nome, e-mail ou localização.

privacy-device = No seu aparelho
privacy-device-1 = Seus jogos, pontuações e ajustes ficam guardados no seu aparelho. O backup do seu celular, no Google ou no iCloud, pode incluí-los, junto com a chave secreta do seu jogador online. Os backups que você exporta também incluem tudo isso.

privacy-online = Jogo online
privacy-online-1 = Algumas cópias do jogo têm um servidor. Antes de enviar qualquer pontuação a ele, elas perguntam uma vez, depois que você resolve o primeiro desafio que vale para o placar. A opção “Publicar meus pontos”, em Ajustes, muda sua resposta. Sua resposta vale só para o servidor que perguntou, e jogar uma partida não conta como resposta.
privacy-online-2 = Publicar uma pontuação, buscar oponente, criar uma partida ou entrar em uma gera um jogador: uma chave aleatória e um nome inventado. Ver um placar não gera nenhum. O código que leva seu jogador a outro aparelho dá a esse aparelho uma chave própria, e o servidor guarda quando ela foi adicionada.
privacy-online-3 = Cada pontuação é enviada com o desafio, o estilo, os giros e os tempos deles. O servidor confere os giros e guarda apenas uma impressão digital deles, com o desafio, a pontuação e a posição, e quando você publicou suas melhores pontuações. Qualquer pessoa pode ver seu nome inventado e suas melhores pontuações.
privacy-online-4 = De cada partida, ele guarda as regras, as jogadas, os relógios, os tabuleiros finais, o resultado, quando ela começou e quando você jogou pela última vez. Seu oponente vê a partida, seu nome inventado e se você está presente. Quando você busca oponente, o servidor guarda esse pedido por até duas semanas. Ele também guarda quantas vezes a mais você jogou em primeiro do que em segundo e, por dois dias, quais das partidas encontradas você deixou de jogar. As partidas encontradas assim dão a você um rating, guardado com seu número de partidas e o momento da última. De cada partida com rating, o servidor guarda seu oponente, a data, o número de jogadas e a variação do seu rating, para que quem o administra possa anular as partidas de quem trapaceia. Seus oponentes veem seu rating e, quando você entra no ranking, qualquer pessoa pode vê-lo ao lado do seu nome inventado.
privacy-online-5 = O servidor mantém seu endereço IP na memória, por até um dia, para limitar abusos. Ele não o armazena nem o registra. Quem hospeda o servidor ou a página web pode manter os próprios registros e backups. Se você pedir que a página avise quando for sua vez, o servidor guarda o endereço e as chaves que seu navegador fornece, e seu idioma. Cada mensagem passa, criptografada, pelo serviço de notificações do seu navegador, como o do Google, da Apple, da Mozilla ou da Microsoft, que fica sabendo quando ela foi enviada. Desativar os avisos remove esses dados.

privacy-deleting = Exclusão
privacy-deleting-1 = Seu jogador, suas pontuações, seu rating e suas partidas com rating permanecem até você escolher “Excluir meu jogador” em Online, o que os remove na hora, para todos os seus aparelhos, e encerra suas partidas abertas por desistência. Desinstalar o jogo não faz isso. Os oponentes ficam com as suas partidas, sem o seu nome, mas com o rating que você tinha. As partidas com rating deles deixam de indicar que o oponente era você. Toda partida é removida em até 30 dias após o fim.

privacy-stores = Game Center e Play Games
privacy-stores-1 = As cópias obtidas em uma loja podem se conectar ao Game Center da Apple ou ao Play Games do Google ao abrir. Enquanto sua conta estiver conectada, suas pontuações que valem para o placar também vão para lá, no seu perfil. Esses serviços coletam os próprios dados, inclusive de diagnóstico, conforme a política de privacidade da Apple ou do Google. Gerencie ou exclua esses dados na sua conta com eles.
