### Ukrainian. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Перші повороти
        [twins] Близнюки
        [corners] Кути
        [what-ifs] А що, як?
        [loops] Контури
        [seams] З іншого боку
        [footholds] Без опори
        [open-ground] На просторі
        [long-loops] Довгі контури
        [chains] Ланка за ланкою
        [thicket] Хащі
       *[summit] Вершина
    }
