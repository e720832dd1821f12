### Simplified Chinese. The English file has the comments.

header-clues = { $grade }线索
header-holding = { $holding } / { $all }
button-lock = 锁定
button-mark = 标记
button-return = 退回
button-keep = 保留
hint-stays = { $count ->
        [0] 亮起的
       *[other] { $given }已确定，亮起的
    }{ hint-clue }要求{ $lines }{ $one ->
        [yes] 保持
       *[no] 都保持
    }不动。
hint-also-stay = { $said }{ $lines }不动。
hint-rest-stay = { $said }其余带编号的不动。
clues-recipe = { $grade }，{ $size }
status-clues = 转动行和列，直到每条线索都打上勾。点按线索可查看它的要求。
status-clues-solved = 解开了：这是唯一符合这些线索的图案。
status-level-solved = 解开了。图案已收入你的地图。
status-locking = 点按把手，锁定或解锁那一排。长按把手也可以。
status-marked = 试试你的假设。按“退回”回到标记处，按“保留”留在这里。
clue-pin = 图钉：这个方块是对的，所以它所在的行和列不能转动。
clue-twins = 双子：这两个方块的方向必须相同。{ $holds ->
        [yes] 现在相同。
       *[no] 现在还不同。
    }
clue-corner = 在此相交的四条边中，要有{ $wanted }条是{ $shade }。{ $holds ->
        [yes] 现在正好。
       *[no] 现在有{ $now }条。
    }
clue-loop = 这个方块上的{ $shade }环必须经过{ $wanted }个方块。{ $holds ->
        [yes] 现在正好。
       *[no] 现在经过{ $now }个。
    }
lines-numbered = 带编号的各排
list-more = { $first }、{ $next }
list-last = { $first }和{ $last }
hint-clue = { $kind ->
        [corner] 交点
        [loop] 环
       *[twins] 双子
    }
hint-point = 看看亮起的{ hint-clue }：由此可以确定一排。再按“提示”查看原因。
hint-point-what-if = 现在单靠一条线索定不了任何一排。找一个与亮起的{ hint-clue }矛盾的假设。
hint-wrong-lock = 你锁定了{ $line }，但它是错的。{ $explained ->
        [yes] 这样没有图案能符合。再按“提示”会转动它。
       *[no] 检查一下它经过的线索。
    }
hint-twins = 双子的{ $row ->
        [yes] 左边
       *[no] 上边
    }颜色相同。在已确定的{ $given }，它是{ $shade }，所以要转动{ $line }。
hint-full-corner = 这个交点的四条边都必须是{ $rest }，所以要转动{ $line }。
hint-corner = 此交点需要{ $wanted }条{ $shade }边。{ $given }已确定，{ $count ->
        [3] 最后一条边
       *[other] 其余的边
    }必为{ $rest }，所以要转动{ $line }。
hint-loop = { $count ->
        [0] 只有
       *[other] { $given }已确定，只有
    }转动{ $line }，这个{ $shade }环才能经过{ $wanted }个方块。
hint-what-if = 假设{ $line }{ $turns ->
        [yes] 不动
       *[no] 转动
    }，橙色线索就会定下{ $lines }，与亮起的{ hint-clue }矛盾。所以它{ $turns ->
        [yes] 必须转动
       *[no] 不能转动
    }。
journey-tip = { $topic ->
        [twins] 不再有黄色，图案要靠线索推出。字母相同的方块是双子，方向必须相同。有图钉的排是对的。
        [half-known] 行决定方块的左右两边，列决定上下两边。从有图钉的排里的双子入手吧。
        [locks] 确定某一排了？长按把手锁定它。它决定的边会显示为绿色。
        [corners] 菱形表示在此相交的四条边中有几条是黑色。点按菱形即可查看。
        [counting] 菱形处的每条边各属于不同的排。先确定0和4，再数其他的。
        [seam] 棋盘首尾相连，所以边界上的菱形会在两侧都出现。它们是同一条线索。
        [what-if] 线索定不了任何一排时，就假设某一排现在是对的。如果与线索矛盾，它就必须转动。
        [mark] 假设之前先按“标记”，再锁定推出的各排。按“退回”可全部还原。
        [rings] 圆牌表示与它同色的环经过几个方块。长度为4的环是一个小圆圈。
        [loops] 长度为12的环若不跨过边界，就是一朵四瓣花。点按圆牌可描出它的环。
        [wrapping] 环可以从一侧出去，再从另一侧回来。长度为8的环总是这样。
        [foothold] 没有图钉、0或4可以入手时，找两条涉及相同排的线索，对其中一排做假设。
        [long-loops] 长环不能过早闭合。看看哪些转动会让它变短。
       *[chains] 这里的假设更长。先做标记，再逐一锁定推出的排，以免记乱。
    }
rule-twins = 用线索代替黄色
rule-twins-text = 符合线索的图案只有一个，而且无需靠猜。有图钉的方块是对的，它所在的行和列也是。字母相同的两个方块是双子，方向必须相同。
rule-corner = 菱形表示边数
rule-corner-text = 每个交点都有四条边相交。菱形表示其中有几条与它同色。这四条边各属于不同的行或列。
rule-loop = 圆牌表示环长
rule-loop-text = 沿着圆牌的颜色从一条边走到下一条边，直到回到起点。圆牌表示这个环经过几个方块。
rule-what-if = 锁定、标记与假设
rule-what-if-text = 长按把手，锁定你有把握的一排。线索定不了任何一排时，按“标记”，假设一排的方向，再往下推。如果与线索矛盾，就按“退回”，把那一排定为另一个方向。
share-clues = { title } 线索：{ $recipe }
share-daily-clues = { title } 线索，{ $date }：{ $recipe }
share-clues-result = 用时 { $time } 解开，{ $how ->
        [hinted] 用了提示
        [clean] 未用提示
       *[seen] 来自链接或重新开始
    }
menu-resume-clues = 继续线索谜题
menu-daily-clues = 每日线索
games-clues = 线索：{ $recipe }
games-daily-clues = 线索，{ $date }
games-solved-in = 用时 { $time } 解开
designs-for-clues = 线索谜题只使用能一眼看出边的颜色的样式。
spoken-pin = 有图钉
spoken-twin = 与{ $square }是双子
spoken-corner = 左上交点需要{ $wanted }条{ $shade }边
spoken-loop = 长度为{ $wanted }的{ $shade }环
spoken-clue = { $clue }：{ $holds ->
        [yes] 已满足
       *[no] 未满足
    }
