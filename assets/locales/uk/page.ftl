### Ukrainian. The English file has the comments.

page-description = Гра з плитками, яку вигадав Victor Engel: зістикуйте краї, знайдіть прихований візерунок і зіграйте на ньому в камені.
page-app-description = Зістикуйте краї, знайдіть прихований візерунок і зіграйте на ньому в камені.

page-your-move = ({ $count }) Ваш хід · Tile Rotation

page-push-your-move = Ваш хід
page-push-paired = Ваша партія розпочалася
page-push-rematch = Вам пропонують реванш
page-push-ended = Вашу партію завершено
page-push-low-time = Ваш час спливає
page-push-other = Новини вашої партії

page-board = Поле
page-loading = Завантаження
page-use-screen-reader = Грати з читачем екрана

page-open-in-app = Відкрити в застосунку
page-play-in-browser = Грати тут

page-needs-javascript = Грі потрібен JavaScript, а його вимкнено.
page-needs-webgl = Грі потрібен WebGL 2, а в цьому браузері його немає або вимкнено. Увімкніть апаратне прискорення чи спробуйте інший браузер.
page-load-failed = Не вдалося запустити гру в цьому браузері.
page-no-connection = Не вдалося завантажити гру. Перевірте з’єднання.
page-server-status = Не вдалося завантажити гру: сервер відповів { $status }.
page-graphics-lost = Браузер зупинив графіку гри.
page-fault = У грі стався збій.
page-other-tab = Гра перейшла в іншу вкладку.
page-bad-link = Із цим посиланням щось не так. { $reason }

page-try-again = Спробувати ще
page-carry-on = Продовжити з останнього ходу
page-play-in-this-tab = Грати тут
page-play-without-link = Грати без нього

page-copy-prompt = Скопіюйте:
page-paste-prompt = Вставте код або посилання:
