### Korean. The English file has the comments.

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, 줄이기
spoken-more = { $name }: { $value }, 늘리기
spoken-anticlockwise = 타일을 시계 반대 방향으로 돌리기
spoken-board = 보드: { $columns }열, { $rows }행
spoken-square = { $column }열 { $row }행
spoken-list = { $first }, { $next }
spoken-rotation = { $corner ->
        [top-left] 위와 왼쪽
        [top-right] 위와 오른쪽
        [bottom-right] 아래와 오른쪽
       *[bottom-left] 아래와 왼쪽
    }이 { $shade }
spoken-mask = { $mask ->
        [red] 빨간색
        [yellow] 노란색
        [closed] 닫힘
       *[blocked] 막힘
    }
spoken-stone = { $colour ->
        [black] 흑돌
       *[white] 백돌
    }
spoken-marked = 표시됨{ $turn ->
        [clockwise] , 시계 방향으로 돌리기
        [anticlockwise] , 시계 반대 방향으로 돌리기
       *[none] { "" }
    }
spoken-turned = { $square } 돌림, 이제 { $rotation }.
spoken-turned-line = { $line } 돌림.
spoken-left = { $said } { $what ->
        [red] 빨간색 타일
        [yellow] 노란색 타일
       *[clues] 어긋난 단서
    }: { $count }개.
spoken-placed = { colour }, { $square }에 놓음.
spoken-moved = { $from }에서 { $to }으로 돌 옮김.
spoken-trashed = { $square }의 돌 버림.
spoken-captured = { $said } 따낸 돌: { $count }개.
