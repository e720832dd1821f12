### Spanish. The English file has the comments.

privacy-title = Privacidad
privacy-intro-1 = Tile Rotation no muestra publicidad ni te rastrea. Nunca pide tu nombre, tu correo electrónico ni tu ubicación.

privacy-device = En tu dispositivo
privacy-device-1 = Tus partidas, puntuaciones y ajustes se guardan en tu dispositivo. El respaldo de tu teléfono, en Google o iCloud, puede incluirlos junto con la clave secreta de tu jugador en línea. Los respaldos que exportes también los incluyen.

privacy-online = Juego en línea
privacy-online-1 = Algunas copias del juego tienen un servidor. Antes de enviarle ninguna puntuación te preguntan una vez, tras resolver tu primer reto puntuable. La opción «Publicar mis puntos» de Ajustes cambia tu respuesta. Tu respuesta solo vale para el servidor que preguntó, y jugar una partida no cuenta como respuesta.
privacy-online-2 = Al publicar una puntuación, buscar rival, crear una partida o unirte a una, se crea un jugador: una clave aleatoria y un nombre inventado. Ver una clasificación no crea ninguno. El código que lleva tu jugador a otro dispositivo le da a ese dispositivo una clave propia, y el servidor guarda cuándo se añadió.
privacy-online-3 = Cada puntuación se envía con su reto, su diseño, los giros y sus tiempos. El servidor comprueba los giros y solo guarda una huella de ellos, junto con el reto, la puntuación y el puesto, y cuándo publicaste tus mejores puntuaciones. Cualquiera puede ver tu nombre inventado y tus mejores puntuaciones.
privacy-online-4 = De cada partida en línea guarda las reglas, las jugadas, los relojes, los tableros finales, el resultado, cuándo empezó y cuándo jugaste por última vez. Tu rival ve la partida, tu nombre inventado y si estás presente. Cuando buscas rival, el servidor guarda esa solicitud hasta dos semanas. También guarda cuántas veces más has jugado primero que segundo y, durante dos días, cuáles de las partidas que te encontró dejaste sin jugar. Las partidas encontradas así te dan un rating, que se guarda con tu número de partidas y el momento de la última. De cada partida con rating, el servidor guarda tu rival, la fecha, el número de jugadas y el cambio de tu rating, para que quien lo administra pueda anular las partidas de quien haga trampa. Tus rivales ven tu rating y, cuando entras en el ranking, cualquiera puede verlo junto a tu nombre inventado.
privacy-online-5 = El servidor mantiene tu dirección IP en memoria, un día como máximo, para limitar los abusos. No la almacena ni la registra. Quien aloje el servidor o la página web puede tener sus propios registros y respaldos. Si pides que la página web te avise cuando te toque, el servidor guarda la dirección y las claves que proporciona tu navegador, y tu idioma. Cada mensaje pasa, cifrado, por el servicio de notificaciones de tu navegador, como el de Google, Apple, Mozilla o Microsoft, que sabe cuándo se envió. Al desactivar los avisos se eliminan esos datos.

privacy-deleting = Eliminación
privacy-deleting-1 = Tu jugador, tus puntuaciones, tu rating y tus partidas con rating se conservan hasta que elijas «Eliminar mi jugador» en la sección En línea, lo que los elimina de inmediato, para todos tus dispositivos, y da por abandonadas tus partidas abiertas. Desinstalar el juego no lo hace. Tus rivales conservan tus partidas, sin tu nombre, pero con el rating que tenías. Sus partidas con rating dejan de indicar que el rival eras tú. Toda partida se elimina en un plazo de 30 días desde su final.

privacy-stores = Game Center y Play Juegos
privacy-stores-1 = Las copias obtenidas en una tienda pueden conectarse al iniciarse a Game Center de Apple o a Play Juegos de Google. Mientras tengas la sesión iniciada, los resultados de tus retos puntuables también se envían allí, con tu perfil. Esos servicios recopilan sus propios datos, incluidos los de diagnóstico, según la política de privacidad de Apple o de Google. Puedes gestionarlos o eliminarlos en tu cuenta con ellos.
