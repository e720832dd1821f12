### Simplified Chinese. The English file has the comments.

header-unranked = 不计排名
header-today = 今日题目
header-match = 拼对每条边
header-align = 消除黄色
header-moves = 步数
header-par = 最少
header-par-parts = { $first } + { $second }
status-align = 现在整排一起转。点按棋盘旁的黄色把手。
hint-gesture = { $clockwise ->
        [yes] 点按
       *[no] 双击
    }
hint-match = { $line }的 { $all } 个方块中有 { $most } 个一致，其余的应跟随它们。{ hint-gesture }带箭头的方块。
hint-match-even = { $line }的两种摆法各占一半，跟随哪一半都行。{ hint-gesture }带箭头的方块。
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
rule-match = 拼对每条边
rule-match-text = 转动方块，让黑色接黑色，白色接白色。松动的红色方块表示有边没拼对。棋盘首尾相连：上接下，左接右。
rule-align = 找出隐藏图案
rule-align-text = 现在整排一起转动。黄色方块与隐藏图案不同：转动它们所在的排，直到黄色全部消失。“最少”是两个阶段各自所需的最少步数之和。步数越少、用时越短，得分越高。
