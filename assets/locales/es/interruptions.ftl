left-out = Una partida no se abrió
left-out-why = Los dos últimos inicios se detuvieron en la misma partida, así que este siguió sin ella.
left-out-aside = Se conserva como { $name }, y la próxima versión volverá a intentarlo.
fault-details = Datos para informar de un error
other-copy = El juego pasó a otra ventana
other-copy-why = Solo la última ventana abierta juega y guarda.
other-copy-play-here = Jugar aquí
other-copy-no-restart = El juego no pudo reiniciarse: { $why }. Ciérralo y vuelve a abrirlo.
