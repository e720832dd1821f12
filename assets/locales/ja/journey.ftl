### Japanese. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] はじめの一歩
        [twins] ふたご
        [corners] 角
        [what-ifs] もしも？
        [loops] ループ
        [seams] 裏側を回って
        [footholds] 足場のない道
        [open-ground] 広い野原
        [long-loops] 長いループ
        [chains] 連鎖
        [thicket] 深い森
       *[summit] 山頂
    }
