### Simplified Chinese. The English file has the comments.

header-replay = 复盘
header-time = 用时
header-done = 已解开
button-undo = 撤销
button-redo = 重做
button-hint = 提示
button-new = 新局
button-design = 样式
button-menu = 菜单
button-share = 分享
button-watch = 复盘
button-play = 开始
button-skip = 跳过
button-next = 继续
button-map = 地图
button-pause = 暂停
button-resume = 播放
button-step-back = 上一步
button-step-forward = 下一步
button-close = 关闭
button-reset-view = 显示整个棋盘
handle = { $state ->
        [pinned] 已钉住
        [locked] 已锁定
        [lock] 锁定
       *[turn] 转动
    }第{ $number }{ hint-line }
status-review = 第{ NUMBER($step) }步，共{ NUMBER($steps) }步。
hint-line = { $row ->
        [yes] 行
       *[no] 列
    }
match-connecting = 正在连接…
refused-too-large-for-stones = 连子棋棋盘的长和宽不能超过12。
