### Simplified Chinese. The English file has the comments.

header-clues = 满足线索
button-lock = 锁定
button-tie = 联动
button-what-if = 假设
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
status-locking = 点按把手，锁定或解锁那一排。长按把手也可以。
status-tying = 点按两排的把手，记下它们现在的关系。之后它们会一起转动。
status-tying-to = 再点按要与{ $line }联动的那一排的把手。{ $tied ->
        [yes] 点按同一个把手可解除联动。
       *[no] 点按同一个把手可取消。
    }
status-marked = 假设一排，看看能推出什么。按“退回”全部还原，按“保留”留在这里。
clue-pin = 图钉：这个方块是对的，所以它所在的行和列不能转动。
clue-twins = 双子：这两个方块的方向必须相同。{ $agree ->
        [both] 现在相同。
        [rows] 行已一致，列还不一致。
        [columns] 列已一致，行还不一致。
       *[neither] 行和列都不一致。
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
hint-wrong-tie = 你联动了{ $line }和{ $other }，但这样不对。{ $explained ->
        [yes] 再按提示会只转动前者。
       *[no] 请检查相关的线索。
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
    }，圈出的线索就会定下{ $lines }，与亮起的{ hint-clue }矛盾。所以它{ $turns ->
        [yes] 必须转动
       *[no] 不能转动
    }。
rule-twins = 用线索代替黄色
rule-twins-text = 符合线索的图案只有一个，而且无需靠猜。有图钉的方块是对的，它所在的行和列也是。字母相同的两个方块是双子，方向必须相同。
rule-corner = 菱形表示边数
rule-corner-text = 每个交点都有四条边相交。菱形表示其中有几条与它同色。这四条边各属于不同的行或列。
rule-loop = 圆牌表示环长
rule-loop-text = 沿着圆牌的颜色从一条边走到下一条边，直到回到起点。圆牌表示这个环经过几个方块。
rule-what-if = 锁定、联动与假设
rule-what-if-text = 长按把手，锁定你有把握的一排。把相关的两排联动，它们就会一起转。线索定不了任何一排时，按“假设”，假设一排的方向，再往下推。如果与线索矛盾，就按“退回”，把那一排定为另一个方向。
share-clues = { title } 线索：{ $recipe }
share-daily-clues = { title } 线索，{ $date }：{ $recipe }
share-clues-result = 用时 { $time } 解开，{ $how ->
        [hinted] 用了提示
        [clean] 未用提示
       *[seen] 来自链接或重新开始
    }
menu-resume-clues = 继续线索谜题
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
spoken-length = 现在是 { $now }
spoken-half = { $rows ->
        [yes] 只有行一致
       *[no] 只有列一致
    }
spoken-holding = 已满足的线索：{ $holding } 条，共 { $all } 条
spoken-tie = 联动{ $line }
spoken-tied = 与{ $lines }联动
spoken-supposed = 在本次假设中改动过
spoken-supposed-lines = 本次假设中改动过：{ $lines }。
spoken-in-hint = 提示所指
spoken-hint = 提示指向：{ $what }。
