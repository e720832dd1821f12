### Simplified Chinese. The English file has the comments.

header-unranked = 不计排名
header-daily = 每日
header-moves = 步数
header-par = 最少
phase-match = 1 · 拼边
phase-align = 2 · 对齐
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
share-deal = { title }：{ design }，{ $size }
share-daily = { title }，{ $date }：{ design }
share-score = { points }：{ moves }（最少{ $par }步），用时 { $time }
share-hinted = { $result }，用了提示
share-unranked = { $result }，不计排名
menu-resume-puzzle = 继续谜题
games-puzzle = 谜题，{ $size }
games-daily = 每日一题，{ $date }
games-matching = 拼边中，{ moves }
designs-warning = 选择样式会重新出题，按“撤销”可以恢复。
rule-match = 1 · 拼对每条边
rule-match-text = 转动方块，让黑色接黑色，白色接白色。松动的红色方块表示有边没拼对。棋盘首尾相连：上接下，左接右。
rule-align = 2 · 找出隐藏图案
rule-align-text = 现在整排一起转动。黄色方块与隐藏图案不同：转动它们所在的排，直到黄色全部消失。“最少”是两个阶段各自所需的最少步数之和。步数越少、用时越短，得分越高。
