### Simplified Chinese. The English file has the comments.

header-replay = 复盘
header-unranked = 不计排名
header-daily = 每日
header-solved = { design } · 已解开
header-best = { design } · 个人最佳
header-moves = 步数
header-par = 最少
header-time = 用时
header-best-score = 个人最佳
header-moves-for-par = 步数，最少{ $par }
header-draw = 平局
header-you-were = 你是{ colour }
header-rank-value = 第{ NUMBER($rank) }名
header-clues = { $grade }线索
header-holding = { $holding } / { $all }
header-done = 已解开
header-time-hinted = 用时（有提示）
header-computer = { $level }电脑
phase-match = 1 · 拼边
phase-align = 2 · 对齐
phase-place = 3 · 落子
phase-arrange = 3 · 整理
phase-over = 结果

button-undo = 撤销
button-learn = 教程
button-put-back = 放回
button-redo = 重做
button-hint = 提示
button-new = 新局
button-design = 样式
button-menu = 菜单
button-share = 分享
button-watch = 复盘
button-again = 再来
button-match = 对局
button-move = 移动
button-done = 完成
button-cancel = 取消
button-confirm = 确认
button-play = 开始
button-skip = 跳过
button-next = 继续
button-map = 地图
button-full-board = 完整 { $size }
button-lock = 锁定
button-mark = 标记
button-return = 退回
button-keep = 保留
button-pause = 暂停
button-resume = 播放
button-step-back = 上一步
button-step-forward = 下一步
button-close = 关闭
button-key-move = 关键步
button-retry = 重试
button-arrange = 帮我整理
button-reset-view = 显示整个棋盘
handle = { $state ->
        [pinned] 已钉住
        [locked] 已锁定
        [lock] 锁定
       *[turn] 转动
    }第{ $number }{ hint-line }

tray-stone = { colour }的新棋子
tray-trash = 垃圾桶
tray-arranges = { colour }整理
score-initial = { $colour ->
        [black] 黑
       *[white] 白
    }
tray-target = 当前{ $now }，最多{ $possible }
score-longest = 最长
score-longest-spoken = { colour }可能连成的最长链：{ $length }
score-time-left = 剩余 { $time }
score-prisoners = 已吃{ $count }子
score-string = { $length }子链
score-best = { colour }最佳

status-align = 现在整排一起转动。点按把手，消除黄色。
status-solved = { $moves ->
        [0] 以最少步数解开！
       *[other] 解开了，比最少步数多{ moves }。
    }最少步数且零用时可得10,000分。长按棋盘换下一个样式。
status-review = 第{ NUMBER($step) }步，共{ NUMBER($steps) }步。
hint-gesture = { $clockwise ->
        [yes] 点按
       *[no] 双击
    }
hint-line = { $row ->
        [yes] 行
       *[no] 列
    }
hint-match = { hint-gesture }高亮的方块，让它与所在的{ hint-line }一致。
hint-align = { hint-gesture }高亮的方块：它所在的{ hint-line }与隐藏图案不同。

hint-searching = 正在寻找好棋…
hint-stone = { $kind ->
        [move] 试试把白框里的棋子移到绿框。
        [trash] 试试丢弃绿框里的棋子。
       *[place] 试试下在绿框里的方块上。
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
review-key-move = 红框里的第{ $number }步让{ colour }损失很大。{ $kind ->
        [move] 把白框里的棋子移到绿框
        [trash] 丢弃绿框里的棋子
       *[place] 下在绿框里
    }会更好。
status-first-stone = 点按或拖动任意一枚棋子即可开始。
status-turn = 轮到{ colour }。
status-your-turn = 轮到你了。你是{ colour }。
status-thinking = 电脑正在思考…
status-arrange = { colour }：转动各排，让链更长，然后按“完成”。
status-confirm = 确认这一步，或另选一个方块。
status-pick = 点按要移动或丢弃的棋子。
status-drop = 把它放到空方块上。
status-place = 点按一个空方块。
status-place-or-trash = 点按一个空方块或垃圾桶。

match-other-server = 无法连接此对局的服务器。
match-connecting = 正在连接…
match-reconnecting = 没有连接。正在重试…
match-move-waits = 没有连接。你的这一步正等待发送。
match-resignation-waits = 没有连接。你的认输正等待发送。
match-another-waits = 没有连接。你在一场对局中的一步正等待发送。
match-also-waits = { $advice }有一场对局等待发送。
match-inviting = 正在等待玩家。代码是 { $code }。
match-may-claim = { $name } 已离开。可在“对局”中申请判胜。
match-arranging = { $name } 还在整理。
match-their-turn = 轮到 { $name }。
match-they-resigned = { $name } 认输了。你赢了。
match-you-resigned = 你认输了。
match-you-claimed = { $name } 一直没有回来。你赢了。
match-they-claimed = 你离开期间，{ $name } 申请判胜，赢得了对局。
match-out-of-time = { $won ->
        [yes] { $name } 超时了。你赢了。
       *[no] 你超时了。
    }
match-rating-change = { $result }你的等级分从{ $before }变为{ $after }。
match-hours-left = { $days ->
        [0] { $hours }小时
       *[other] { $days }天{ $hours }小时
    }
match-whose-clock = { $own ->
        [yes] 你
       *[no] 对手
    }
match-cancelled = 对局已取消。
match-expired = 对局已过期。
match-move-limit = 平局：对局已达到步数上限。
match-rematch-offered = { $result }已邀请再来一局。
match-rematch-wanted = { $result }对方想再来一局。

lesson-tap = 点按高亮的方块来转动它。
lesson-double-tap = 双击可以反向转动方块。
lesson-red = 红色表示有边没拼对：黑色要接黑色，白色要接白色。
lesson-wrap = 棋盘首尾相连，最右边接着最左边。点一下吧。
lesson-line = 所有边都拼对了！现在方块会带动轨道之间的一整排。点一下吧。
lesson-yellow = 黄色方块与隐藏图案不同。点按亮起的把手，转动那一排。
lesson-puzzle-end = 谜题就是这样：先拼对所有的边，再消除黄色。
lesson-place = 把黑子拖到高亮的方块上，或先点棋子，再点方块。
lesson-mask = 新棋子周围的方块会封闭两个回合。现在下白子。
lesson-link = 棋子通过与自己同色的边相连。点一下，连起黑子。
lesson-stones-end = 两子得100分，三子得1,000分。下满棋盘，再转出最高分。

### Simplified Chinese. The English file has the comments.

status-pick-to-move = 点按要移动的棋子。
status-pick-to-trash = 点按要丢弃的棋子。
status-trash = 点按垃圾桶，丢弃这颗棋子。
status-drop-in-trash = 把它放进垃圾桶。
score-hidden = 双方完成后才显示
refused-too-large-for-stones = 连子棋棋盘的长和宽不能超过12。

hint-stays = { $count ->
        [0] 亮起的
       *[other] { $given }已确定，亮起的
    }{ hint-clue }要求{ $lines }{ $one ->
        [yes] 保持
       *[no] 都保持
    }不动。
hint-also-stay = { $said }{ $lines }不动。
hint-rest-stay = { $said }其余带编号的不动。
