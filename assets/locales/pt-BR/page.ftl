### Brazilian Portuguese. The English file has the comments.

page-description = O jogo de peças de Victor Engel: encaixe as bordas, descubra o padrão oculto e jogue com pedras sobre ele.
page-app-description = Encaixe as bordas, descubra o padrão oculto e jogue com pedras sobre ele.

page-your-move = ({ $count }) Sua vez · Tile Rotation

page-push-your-move = Sua vez
page-push-paired = Sua partida começou
page-push-rematch = Pedido de revanche
page-push-ended = Sua partida terminou
page-push-low-time = Seu tempo está acabando
page-push-other = Novidades da sua partida

page-board = O tabuleiro
page-loading = Carregando
page-use-screen-reader = Usar um leitor de tela

page-open-in-app = Abrir no app
page-play-in-browser = Jogar aqui

page-needs-javascript = O jogo precisa de JavaScript, que está desativado.
page-needs-webgl = O jogo precisa de WebGL 2, que este navegador não tem ou desativou. Ative a aceleração de hardware ou tente outro navegador.
page-load-failed = Não foi possível iniciar o jogo neste navegador.
page-no-connection = Não foi possível carregar o jogo. Verifique sua conexão.
page-server-status = Não foi possível carregar o jogo: o servidor respondeu { $status }.
page-graphics-lost = O navegador interrompeu os gráficos do jogo.
page-fault = Ocorreu uma falha no jogo.
page-other-tab = O jogo foi para outra aba.
page-bad-link = Há algo errado com este link. { $reason }

page-try-again = Tentar de novo
page-carry-on = Continuar da última jogada
page-play-in-this-tab = Jogar aqui
page-play-without-link = Jogar sem o link

page-copy-prompt = Copie isto:
page-paste-prompt = Cole o código ou o link:
