### Japanese. The English file has the comments.

spoken-value = { $name }：{ $value }
spoken-choice = { $name }：{ $option }
spoken-less = { $name }：{ $value }、減らす
spoken-more = { $name }：{ $value }、増やす
spoken-anticlockwise = タイルを反時計回りに回す
spoken-board = 盤面：{ $columns }列、{ $rows }行
spoken-square = { $column }列目{ $row }行目
spoken-list = { $first }、{ $next }
spoken-rotation = { $corner ->
        [top-left] 上と左
        [top-right] 上と右
        [bottom-right] 下と右
       *[bottom-left] 下と左
    }が{ $shade }
spoken-mask = { $mask ->
        [red] 赤
        [yellow] 黄色
        [closed] 封鎖中
       *[blocked] 使用不可
    }
spoken-stone = { $colour ->
        [black] 黒石
       *[white] 白石
    }
spoken-marked = 印あり{ $turn ->
        [clockwise] 、時計回りに回す
        [anticlockwise] 、反時計回りに回す
       *[none] { "" }
    }
spoken-turned = { $square }を回しました。今は{ $rotation }です。
spoken-turned-line = { $line }を回しました。
spoken-left = { $said }{ $what ->
        [red] 赤のタイル
        [yellow] 黄色のタイル
       *[clues] 不成立の手がかり
    }：{ $count }。
spoken-placed = { colour }、{ $square }。
spoken-moved = 石が{ $from }から{ $to }へ動きました。
spoken-trashed = { $square }の石が捨てられました。
spoken-captured = { $said }取った石：{ $count }個。
