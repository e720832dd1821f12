### Spanish. The English file has the comments.

page-description = El juego de losetas de Victor Engel: encaja los bordes, descubre el patrón oculto y juega sobre él con piedras.
page-app-description = Encaja los bordes, descubre el patrón oculto y juega sobre él con piedras.

page-your-move = ({ $count }) Te toca · Tile Rotation

page-push-your-move = Te toca
page-push-paired = Tu partida empezó
page-push-rematch = Te ofrecen la revancha
page-push-ended = Tu partida terminó
page-push-low-time = Se te acaba el tiempo
page-push-other = Novedades de tu partida

page-board = El tablero
page-loading = Cargando
page-use-screen-reader = Usar un lector de pantalla

page-open-in-app = Abrir en la app
page-play-in-browser = Jugar aquí

page-needs-javascript = El juego necesita JavaScript, que está desactivado.
page-needs-webgl = El juego necesita WebGL 2, que este navegador no tiene o desactivó. Activa la aceleración por hardware o prueba otro navegador.
page-load-failed = No se pudo iniciar el juego en este navegador.
page-no-connection = No se pudo cargar el juego. Revisa tu conexión.
page-server-status = No se pudo cargar el juego: el servidor respondió { $status }.
page-graphics-lost = El navegador detuvo los gráficos del juego.
page-fault = El juego tuvo un error.
page-other-tab = El juego pasó a otra pestaña.
page-bad-link = Hay un problema con este enlace. { $reason }

page-try-again = Reintentar
page-carry-on = Seguir desde la última jugada
page-play-in-this-tab = Jugar aquí
page-play-without-link = Jugar sin el enlace

page-copy-prompt = Copia esto:
page-paste-prompt = Pega el código o el enlace:
