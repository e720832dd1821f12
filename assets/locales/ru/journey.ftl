### Russian. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Первые повороты
        [twins] Близнецы
        [corners] Углы
        [what-ifs] А что, если?
        [loops] Контуры
        [seams] С другой стороны
        [footholds] Без опоры
        [open-ground] На просторе
        [long-loops] Длинные контуры
        [chains] Звено за звеном
        [thicket] Чаща
       *[summit] Вершина
    }
