### Simplified Chinese. The English file has the comments.

spoken-value = { $name }：{ $value }
spoken-choice = { $name }：{ $option }
spoken-less = { $name }：{ $value }，减少
spoken-more = { $name }：{ $value }，增加
spoken-anticlockwise = 逆时针转动方块
spoken-board = 棋盘：{ $columns }列，{ $rows }行
spoken-square = 第{ $column }列第{ $row }行
spoken-list = { $first }，{ $next }
spoken-rotation = { $corner ->
        [top-left] 上边和左边
        [top-right] 上边和右边
        [bottom-right] 下边和右边
       *[bottom-left] 下边和左边
    }为{ $shade }
spoken-mask = { $mask ->
        [red] 红色
        [yellow] 黄色
        [closed] 封闭
       *[blocked] 禁用
    }
spoken-stone = { $colour ->
        [black] 黑子
       *[white] 白子
    }
spoken-marked = 高亮{ $turn ->
        [clockwise] ，需顺时针转动
        [anticlockwise] ，需逆时针转动
       *[none] { "" }
    }
spoken-turned = 已转动{ $square }，现在{ $rotation }。
spoken-turned-line = 已转动{ $line }。
spoken-left = { $said }{ $what ->
        [red] 红色方块
        [yellow] 黄色方块
       *[clues] 未满足的线索
    }：{ $count }。
spoken-placed = { colour }下在{ $square }。
spoken-moved = 棋子从{ $from }移到{ $to }。
spoken-trashed = { $square }的棋子被丢弃。
spoken-captured = { $said }吃掉{ $count }子。
