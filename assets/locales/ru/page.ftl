### Russian. The English file has the comments.

page-description = Игра с плитками, которую придумал Victor Engel: состыкуйте края, найдите скрытый узор и сыграйте на нём в камни.
page-app-description = Состыкуйте края, найдите скрытый узор и сыграйте на нём в камни.

page-your-move = ({ $count }) Ваш ход · Tile Rotation

page-push-your-move = Ваш ход
page-push-paired = Ваша партия началась
page-push-rematch = Вам предлагают реванш
page-push-ended = Ваша партия окончена
page-push-low-time = Ваше время истекает
page-push-other = Новости вашей партии

page-board = Поле
page-loading = Загрузка
page-use-screen-reader = Режим чтения с экрана

page-open-in-app = Открыть в приложении
page-play-in-browser = Играть здесь

page-needs-javascript = Игре нужен JavaScript, а он отключён.
page-needs-webgl = Игре нужен WebGL 2, а в этом браузере его нет или он отключён. Включите аппаратное ускорение или попробуйте другой браузер.
page-load-failed = Не удалось запустить игру в этом браузере.
page-no-connection = Не удалось загрузить игру. Проверьте подключение.
page-server-status = Не удалось загрузить игру: сервер ответил { $status }.
page-graphics-lost = Браузер остановил графику игры.
page-fault = В игре произошёл сбой.
page-other-tab = Игра перешла в другую вкладку.
page-bad-link = С этой ссылкой что-то не так. { $reason }

page-try-again = Повторить
page-carry-on = Продолжить с последнего хода
page-play-in-this-tab = Играть здесь
page-play-without-link = Играть без неё

page-copy-prompt = Скопируйте:
page-paste-prompt = Вставьте код или ссылку:
