### Simplified Chinese. The English file has the comments.

header-draw = 平局
button-put-back = 放回
button-again = 再来
button-match = 对局
button-move = 移动
button-done = 完成
button-cancel = 取消
button-confirm = 确认
button-key-move = 关键步
button-retry = 重试
button-arrange = 帮我整理
tray-stone = { colour }的新棋子
tray-trash = 垃圾桶
tray-arranges = { colour }整理
score-initial = { $colour ->
        [black] 黑
       *[white] 白
    }
tray-target = 当前{ $now }，最多{ $possible }
score-longest-spoken = { colour }可能连成的最长链：{ $length }
score-time-left = 剩余 { $time }
score-prisoners = 已吃{ $count }子
score-string = { $length ->
        [0] 还没有链
       *[other] { $length }子链
    }
score-possible = 可连{ $length }子
score-for-now = 目前
score-best = { colour }最佳
hint-searching = 正在寻找好棋…
hint-stone = { $kind ->
        [move] 试试把白框里的棋子移到绿框。
        [trash] 试试丢弃框里的棋子。
       *[place] 试试下在框里。
    }
hint-arrange = 转动高亮的那一排：在最佳整理中，它是另一个方向。
status-traced = { $length ->
        [0] { colour }还没有能相连的棋子。
       *[other] 把各排转到合适的方向，{ colour }就能连成这条{ $length }子链。
    }
review-progress = 正在分析棋局：{ $percent }%
review-summary = 曲线显示了哪一方占优。{ $count ->
        [0] 没有哪一步单独决定胜负。
       *[other] 金色圆点是关键步。
    }
review-chance = 第{ $number }步之后，{ $percent ->
        [50] 双方胜率相当
       *[other] { colour }的胜率为{ $percent }%
    }。
board-slid = { $short ->
        [yes] 棋盘已平移
       *[no] 棋盘已平移，以显示整条链
    }
review-graph = 胜率
review-better = { $kind ->
        [move] 把白框里的棋子移到绿框会更好。
        [trash] 丢弃框里的棋子会更好。
       *[place] 下在框里会更好。
    }
review-key-move = 打叉的第{ $number }步让{ colour }的胜率降到约{ $percent }%。
status-first-stone = 点按或拖动任意一枚棋子即可开始。
status-turn = 轮到{ colour }。
status-your-turn = 轮到你了。你是{ colour }。
status-thinking = { $name }正在思考…
status-arrange = { colour }：转动各排，让链更长，然后按“完成”。
status-confirm = 确认这一步，或另选一个方块。
status-pick = 点按要移动或丢弃的棋子。
status-drop = 把它放到空方块上。
status-place = 点按一个空方块。
status-place-or-trash = 点按一个空方块或垃圾桶。
match-also-waits = { $advice }有一场对局等待发送。
status-pick-to-move = 点按要移动的棋子。
status-pick-to-trash = 点按要丢弃的棋子。
status-trash = 点按垃圾桶，丢弃这颗棋子。
status-drop-in-trash = 把它放进垃圾桶。
score-hidden = 双方完成后才显示
presets-full = 最多可保存{ $presets }个预设。请先删除一个。
share-stones = { title } 中的一局连子棋
share-rules = { title } 的规则：{ $name }
rules-kept = 你的规则已保存为“{ $name }”。
menu-resume-stones = 继续连子棋
games-friend = 双人连子棋
games-computer = 连子棋，{ $name }
games-match = 对局 { $code }
games-placing = 落子中，{ moves }
games-arranging = 整理中
stones-title = 连子棋
stones-computer-starts = 电脑先手
stones-computer-starts-detail = 电脑先走，并自选颜色
stones-rules = 规则
stones-purpose = { $preset ->
        [quick] { $size }，五分钟一局
        [classic] 棋子还可以移动或丢弃
       *[tournament] { $size }，与在线对局相同
    }
stones-change-rules = 选择或修改每条规则
stones-start = 开始
rules-board = 棋盘
rules-mask-section = 新棋子周围的封闭
rules-mask = 封闭
rules-mask-eight = 周围八块
rules-mask-four = 周围四块
rules-mask-turns = 持续回合
rules-free-at = 最后不封闭的方块数
rules-move-section = 可移动的棋子
rules-move = 移动
rules-move-any = 任意
rules-move-own = 己方
rules-move-none = 无
rules-trash = 丢弃
rules-trash-takes-turn = 丢弃占用回合
rules-mask-turns-detail = 方块封闭多久
rules-free-at-detail = 空方块只剩这么多时，不再封闭
rules-trash-detail = 任何棋子都可以丢弃
rules-trash-takes-turn-detail = 关闭时，丢弃后还能再走一步
rules-base-detail = 每多一子，得分就乘以此数
rules-scoring-section = 链的得分
rules-scoring = 计分方式
rules-scoring-power = 乘方
rules-scoring-stones = 棋子数
rules-scoring-links = 连接数
rules-base = 底数
rules-blocked = 禁用方块
rules-tile = 方块 { $square }，{ $blocked ->
        [yes] 禁用
       *[no] 可用
    }
rules-columns = 第{ $first }至{ $last }列
rules-capture = 吃子
rules-capture-none = 无
rules-capture-sandwich = 夹吃
rules-capture-surround = 围吃
rules-capture-detail = 落子会吃掉{ $sandwich ->
        [yes] 同一行或同一列中被它夹住的每一段对方棋子
       *[no] 因此不再与空方块相邻的每一片对方棋子
    }。只剩最后几个方块时不吃子。
rules-captured = 被吃的棋子
rules-captured-removed = 移除
rules-captured-flipped = 翻面
rules-save = 保存
rules-test = 测试
test-title = 测试规则
test-running = 电脑与自己对战{ $games }局。
test-no-game = 这套规则没法玩：棋子下在哪里都一样。
test-fairness = { $fairness ->
        [fair] 公平
        [first] 不公平，先手占优
        [second] 不公平，后手占优
       *[unknown] 分出胜负的局数太少，无法判断是否公平
    }：先手胜{ $first }局，后手胜{ $second }局。
test-decisive = { $decisive ->
        [yes] 容易分出胜负
       *[no] 不易分出胜负
    }：{ $draws ->
        [0] 没有平局
       *[other] 有{ $draws }局打平
    }。
test-always-ends = 必定结束：每一局都能下完。
test-can-be-prolonged = 未必结束：这些棋局都下完了，但棋子可以离开方块，所以可能一直下不完。
test-did-not-end = 未能结束：有{ $games }局没有下完。
strings-title = 链
strings-alike = { NUMBER($count) }{ $closed ->
        [yes] 个{ $length }子环
       *[no] 条{ $length }子链
    }
strings-each = 各{ $score }分
strings-rest = 另有{ NUMBER($count) }条更短的链
strings-none = 还没有链。棋子通过与自己同色的边相连。
rule-place = 轮流落子
rule-place-text = 把棋子放到空方块上。{ $closing }你随时可以转动各排，这不占用回合。
rule-link = 把棋子连成链
rule-link-text = 两枚同色棋子之间的边与它们同色时，它们就相连。两子链得100分，每多一子，得分变为十倍。所以胜负几乎总是由最长链决定。
rule-arrange = 双方各自整理
rule-arrange-text = 棋盘下满后，双方各自按自己的棋子转动各排，并按转好的棋盘计分。图中黑方连成一条五子链，白方连成两条三子链，黑方获胜。
online-title = 在线
ask-done = 整理好了吗？
ask-done-why = 之后就不能再更改了。
ask-done-hand-over = 你整理的棋盘会被隐藏，且不能再更改。然后请交给白方。
ask-done-no = 还没有
ask-done-yes = 完成
ask-resign = 要结束这场对局吗？
ask-resign-why = 对手将获胜。
ask-resign-unjoined = 对局代码将失效。
ask-resign-no = 继续下
ask-resign-yes = 结束

## The way in

stones-computer = 与电脑对战
stones-person = 与人对战
stones-person-detail = { $online ->
        [yes] 面对面，或远隔两地
       *[no] 在这台设备上面对面
    }
stones-here = 在这台设备上
stones-other-rules = 其他规则
rules-title = { $preset ->
        [classic] 发明者的规则
        [match] 开放棋盘
        [duel] 方形棋盘
        [quick] 快速对局
       *[tournament] 完整对局
    }

## The eight opponents

opponent-name = { $number ->
        [1] 小鸡
        [2] 兔子
        [3] 青蛙
        [4] 小猫
        [5] 棕熊
        [6] 狐狸
        [7] 老虎
       *[8] 猫头鹰
    }
opponent-character = { $number ->
        [1] 刚刚学会，喜欢摆直线。
        [2] 很会连链，但几乎不看你的棋。
        [3] 学会了挡你的路。
        [4] 会往前算几步。
        [5] 不慌不忙，很少失误。
        [6] 算得很远。
        [7] 几乎不放过任何失误。
       *[8] 最强的对手，越到最后越准。
    }
opponent-place = { $name } · 第{ $number }位对手，共8位
opponent-spoken = { $opponent }{ $beaten ->
        [yes] ，已战胜
       *[no] { "" }
    }
opponent-wins = { $name }获胜
opponent-next = 下一位是{ $name }。

## Why a move is good

why-joins = 这步把两条链接成{ $length }子链。
why-cuts = 这步不让{ colour }的两条链在此接成{ $length }子链。
why-shortens = { $length ->
        [0] 这步让{ colour }一条链也不剩。
       *[other] 这步把{ colour }最长的链减到{ $length }子。
    }
why-lengthens = 这步之后可以连成{ $length }子链。
why-blocks = 这步占了能让{ colour }连成{ $length }子链的方块。
why-two-ways = 这步留下两条路（圆圈处），都能连成至少{ $length }子的链。
why-closes = 这步封闭了圆圈处的方块，{ colour }本可在那里连成{ $length }子链。
why-links = 这枚棋子可以成为{ $length }子链的一部分。
why-denies = 这步占了{ colour }可用于{ $length }子链的方块。
why-scores = 这步让最高得分增加{ $points }。
why-unknown = 这是电脑计算后选出的一步。
review-misarranged = 胜负出在整理上。这样转动，{ colour }本可以{ $wins ->
        [yes] 获胜
       *[no] 打平
    }。

## A game against the computer, and the tips of a first one

two-sentences = { $first }{ $second }
status-begin = 点一个方块来落子。链最长的一方获胜。
status-take-stone = 轮到你了。先点棋盘上方你的棋子，再点一个方块。
status-yours = 轮到你了。
tip-staircase = 链在每枚棋子处都要转弯，所以要摆成阶梯，而不是直线。
tip-closed = 带数字的方块会封闭那么多回合。
tip-gaps = 下在自己棋子的斜角，就有两种连法。
tip-later = 相邻的棋子现在可能还没连上，最后再转动方块。
tip-trace = 点你的得分，可以看到你能连成的最长的链。
tip-wrap = 链可以从一边出去，再从对边回来。

## Arranging

header-arranging = 连起你的棋子
status-arrange-gold = 棋盘已满。点每个金色圆点，它会转动一排，连起你的棋子。
handle-gold = 金色
status-arrange-lit = 高亮的棋子可以连成一条链。点棋盘边上的圆点来转动各排。
status-arrange-rest = 这是你最长的链。长度相同时，由其余的链决定胜负。
status-arranged = 已经是最高分了。请按“完成”。
ask-done-short = 你还可以连成{ $possible }子链。

## The game on the board, and how it ended

button-more = 更多
button-start-over = 重来
closing = 新棋子会把{ $eight ->
        [yes] 周围八个
       *[no] 上下左右四个
    }方块封闭{ $turns }回合。
closing-ends = 空方块只剩{ $tiles }个时，不再封闭。
closing-none = 方块从不封闭。
tile-closed-for = { $turns }回合后开放
games-won = 你赢了
games-lost = 你输了
games-won-by = { colour }获胜
