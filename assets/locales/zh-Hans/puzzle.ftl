### Simplified Chinese. The English file has the comments.

header-unranked = 不计排名
header-daily = 每日
header-solved = { design } · 已解开
header-best = { design } · 个人最佳
header-moves = 步数
header-par = 最少
header-moves-for-par = 步数，最少{ $par }
header-rank-value = 第{ NUMBER($rank) }名
phase-match = 1 · 拼边
phase-align = 2 · 对齐
button-full-board = 完整 { $size }
status-align = 现在整排一起转动。点按把手，消除黄色。
status-solved = { $moves ->
        [0] 以最少步数解开！
       *[other] 解开了，比最少步数多{ moves }。
    }最少步数且零用时可得10,000分。长按棋盘换下一个样式。
hint-gesture = { $clockwise ->
        [yes] 点按
       *[no] 双击
    }
hint-match = { hint-gesture }高亮的方块，让它与所在的{ hint-line }一致。
hint-align = { hint-gesture }高亮的方块：它所在的{ hint-line }与隐藏图案不同。
match-another-waits = 没有连接。你在一场对局中的一步正等待发送。
lesson-tap = 点按高亮的方块来转动它。
lesson-double-tap = 双击可以反向转动方块。
lesson-red = 红色表示有边没拼对：黑色要接黑色，白色要接白色。
lesson-wrap = 棋盘首尾相连，最右边接着最左边。点一下吧。
lesson-line = 所有边都拼对了！现在方块会带动轨道之间的一整排。点一下吧。
lesson-yellow = 黄色方块与隐藏图案不同。点按亮起的把手，转动那一排。
lesson-puzzle-end = 谜题就是这样：先拼对所有的边，再消除黄色。
share-deal = { title }：{ design }，{ $size }
share-daily = { title }，{ $date }：{ design }
share-score = { points }：{ moves }（最少{ $par }步），用时 { $time }
share-hinted = { $result }，用了提示
share-unranked = { $result }，不计排名
menu-resume-puzzle = 继续谜题
menu-daily = 每日一题
menu-puzzle-detail = 任意尺寸
games-puzzle = 谜题，{ $size }
games-daily = 每日一题，{ $date }
games-matching = 拼边中，{ moves }
puzzle-title = 谜题
puzzle-ranked-size = { $size } 计入排行榜。其他尺寸会记录个人最佳。
puzzle-restart-detail = 再做一次这道题目，不计排名
puzzle-share-detail = 用链接发送这道题目
puzzle-open-detail = 题目、棋局或规则
designs-warning = 选择样式会重新出题，按“撤销”可以恢复。
statistics-bests = 个人最佳
statistics-empty = 解开一道谜题，这里就会显示你在该样式和尺寸下的最佳分数与用时。
statistics-tally = { $size } · 已解开{ NUMBER($solved) }道
statistics-unranked = 不计排名
learn-puzzle = 学习谜题
learn-puzzle-detail = 只需六步
rule-match = 1 · 拼对每条边
rule-match-text = 转动方块，让黑色接黑色，白色接白色。松动的红色方块表示有边没拼对。棋盘首尾相连：上接下，左接右。
rule-align = 2 · 找出隐藏图案
rule-align-text = 现在整排一起转动。黄色方块与隐藏图案不同：转动它们所在的排，直到黄色全部消失。“最少”是两个阶段各自所需的最少步数之和。步数越少、用时越短，得分越高。
ask-hint = 要看提示吗？
ask-hint-why = 使用提示后，本局不计入排行榜和个人最佳。
ask-hint-no = 暂不
ask-hint-yes = 显示提示
