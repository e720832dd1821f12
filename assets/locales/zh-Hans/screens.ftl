### Simplified Chinese. The English file has the comments.

shade-dark = { $design ->
        [wavy] 粉色
       *[basic] 黑色
    }
shade-light = { $design ->
        [wavy] 蓝色
       *[basic] 白色
    }
line-row = 第{ $number }行
line-column = 第{ $number }列
journey-title = 旅程
journey-progress = { $solved } / { $levels }
calendar-title = 日历
calendar-month = { $year }年{ $month }月
calendar-weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] 日
    }
calendar-previous = 上个月
calendar-later = 下个月
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· 已解开
        [begun] { " " }· 进行中
       *[new] { "" }
    }
back = 返回
open-link = 打开复制的链接
columns = 列数
rows = 行数
menu-games-detail = { NUMBER($games) }局进行中
menu-journey-done = 全部解开
menu-about = 关于与隐私
menu-back = 继续
games-title = 你的游戏
games-not-begun = 尚未开始
games-aligning = 对齐中，{ moves }
games-finished = 已结束
games-unsent = 等待发送
games-more = { $name }的更多操作
games-delete = 删除
games-undelete = 撤销删除
puzzle-size = 尺寸
puzzle-restart = 重新开始
puzzle-deal = 开始
designs-title = 样式
designs-help = “{ design }”的说明
designs-next = 下一个样式
designs-previous = 上一个样式
designs-match = 这样是对的
designs-mismatch = 这样不对
designs-gradient-rule = 顺时针绕方块看：每条边以它开头的颜色为准。{ fade-dark }开头的边要接{ fade-dark }开头的边，{ fade-light }要接{ fade-light }。
designs-gradient-trap = 看起来连成一片，但在相接处，上面的以{ fade-light }开头，下面的以{ fade-dark }开头。
strings-close = 关闭
leaderboards-title = 排行榜
leaderboard = 排行榜
leaderboard-device = 此设备
leaderboard-server = 所有人
leaderboard-period = 时段
leaderboard-all-time = 总榜
leaderboard-week = 本周
leaderboard-daily = 今日
leaderboard-waiting = 有{ NUMBER($count) }项成绩等待发送。
leaderboard-private = 你的成绩不会上传到这里。可在“设置”的“上传我的成绩”中更改。
leaderboard-sign-in = 登录 { $name } 即可查看其成绩。
leaderboard-own-screen = { $name } 会在自己的界面中显示成绩。
leaderboard-empty = 还没有成绩。用这个样式解开一道新的 { $size } 题目吧，不要用提示。
leaderboard-percentile = 你位于前{ $percent }%
leaderboard-your-place = 你的名次
leaderboard-best = 最佳成绩
leaderboard-fetching = 正在获取成绩…
statistics-solved = 已解开
statistics-streak = 连续天数
statistics-longest = 最长连续
learn-title = 玩法
learn-designs = 怎样才算拼对
learn-designs-detail = 各样式的说明
learn-touch = 触控
learn-tap = 点按
learn-tap-does = 顺时针转动方块
learn-double-tap = 双击
learn-double-tap-does = 逆时针转动方块
learn-handle = 把手
learn-handle-does = 转动所在的行或列；线索谜题中长按可锁定
learn-line-keys-do = 转动光标所在的行或列；加 Shift 为锁定
learn-clue-keys-do = 下一条线索、联动、假设或退回、保留
learn-hold = 长按
learn-hold-does = 下一个样式；所有边拼对后则是连子棋
learn-drag = 拖动
learn-drag-does = 滚动没有尽头的棋盘
learn-pinch = 双指捏合
learn-pinch-does = 缩放
learn-keys = 按键
learn-arrows = 方向键
learn-arrows-does = 移动光标
learn-space = 空格
learn-space-does = 转动；加 Shift 为逆时针
learn-undo-keys-do = 撤销、重做、提示
learn-new-keys-do = 新题目、下一个样式、连子棋
learn-stone-keys-do = 拿起黑子或白子
learn-longest-key-does = 描出黑方的最长链；加 Shift 为白方
learn-move-keys-do = 移动或丢弃棋子
learn-tab = Tab、Esc
learn-tab-does = 按钮、菜单
settings-title = 设置
settings-language = 语言
settings-language-system = 跟随设备
settings-language-note = 译文由语言模型生成，未经人工审校。
settings-theme = 主题
settings-theme-system = 系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-seeing = 显示
settings-alternative-colours = 蓝色和橙色
settings-alternative-colours-detail = 代替绿色和红色
settings-mark-edges = 标出不对的边
settings-large-text = 更大的文字
settings-less-motion = 减少动画
settings-show-clock = 显示计时
settings-playing = 游戏
settings-post-scores = 上传我的成绩
settings-post-scores-detail = 上传到所有人的排行榜
settings-sound = 声音
settings-vibration = 振动
settings-left-handed = 左手模式
settings-confirm-stones = 落子前确认
settings-start-in-stones = 从连子棋开始
settings-mark-edges-detail = 在每条没拼对的边上显示缺口
settings-large-text-detail = 即使系统文字较小也放大
settings-less-motion-detail = 方块直接转到位，没有过渡效果
settings-show-clock-detail = 隐藏时仍会计时
settings-sound-detail = 每一步发出轻柔的声音
settings-vibration-detail = 每一步轻振一下
settings-left-handed-detail = 按钮左右对调
settings-confirm-stones-detail = 棋子落下前先询问
settings-start-in-stones-detail = 启动时打开连子棋
settings-double-tap-detail = 等待第二次点按的时间
settings-long-press-detail = 需要按住多久
settings-double-tap = 双击
settings-long-press = 长按
settings-aids = 连子棋的形势显示
settings-aids-never = 隐藏
settings-aids-unrated = 不计等级分时
settings-aids-always = 始终
settings-aids-detail = 显示双方可能连成的最长链，以及“帮我整理”。
settings-backup = 备份与迁移
settings-export = 导出备份
settings-export-detail = 一个文件包含你的全部数据，请勿交给他人
settings-import = 导入备份
settings-import-detail = 添加到现有数据中
settings-milliseconds = { $milliseconds }毫秒
about-title = 关于
about-inventor = 由 Victor Engel 发明
about-version = 版本 { $version }
about-privacy-detail = 保存什么，存在哪里
about-licences = 许可证
about-licences-text = 本游戏是开源软件，采用 MIT 或 Apache 2.0 许可证。它用 Bevy 制作，字体为采用 SIL Open Font License 的 Manrope 和 Noto Sans。游戏附带的 NOTICES.txt 包含所有组件的许可证。
online-you-are = 你是 { $name }
transfer-care = 代码在{ $minutes }分钟内有效，只能用一次。任何人输入后都能以你的身份游戏，请勿告诉他人。
keypad-transfer-title = 你的玩家代码
ask-post = 要上传成绩吗？
ask-post-why = 你计入排名的游戏会发送到游戏服务器，所有人都能看到你以化名显示的最佳成绩。可在“设置”中更改。
ask-post-no = 不公开
ask-post-yes = 上传成绩
ask-delete = 要删除你的玩家吗？
ask-delete-why = 服务器会清除你的名字和成绩，进行中的对局按认输处理。除非你同意，否则不会再上传成绩。
ask-delete-no = 保留
ask-delete-yes = 删除
ask-take-over = 要替换你的玩家吗？
ask-take-over-why = 此设备已有一个玩家。其成绩和对局会留在服务器上，你可以在“在线”中换回。
ask-take-over-yes = 替换
ask-oldest = 要删除旧游戏吗？
ask-oldest-why = 你未完成的游戏已超过{ $limit }局。可以删除最久没玩的{ $oldest }局。
ask-oldest-no = 全部保留
ask-settings = 使用哪份设置？
ask-settings-why = 备份中的设置与此设备不同。
ask-player = 使用哪个在线玩家？
ask-player-why = 备份中的玩家与此设备不同。未选玩家的成绩和对局会留在服务器上，你可以在“在线”中换回。
ask-backup-own = 此设备的
ask-backup-theirs = 备份中的
ask-hint = 要看提示吗？
ask-hint-no = 暂不
ask-hint-why = 使用提示后，本局不计入排行榜和个人最佳。
ask-hint-yes = 显示提示
puzzle-open-detail = 别人发给你的内容
puzzle-ranked-size = { $size } 计入排行榜。其他尺寸会记录个人最佳。
puzzle-restart-detail = 再做一次这道谜题，不计排名
puzzle-share-detail = 用链接发送这道谜题
puzzle-title = 谜题
statistics-bests = 个人最佳
statistics-empty = 解开一道谜题，这里就会显示你在该样式和尺寸下的最佳分数与用时。
statistics-tally = { $size } · 已解开{ NUMBER($solved) }道
statistics-unranked = 不计排名
clues-grade = 难度
clues-grade-detail = { $grade ->
        [easy] 每一排都能由一条线索和已知的排推出。
        [medium] 有一两次需要先做假设，再找出矛盾。
       *[hard] 至少需要三次假设，其中有一次较长。
    }
clues-restart-detail = 再做一次这道谜题，用时不计入记录
clues-share-detail = 用链接发送这道谜题
clues-title = 线索
statistics-average = 近期平均
statistics-best = 最佳
statistics-chart = 最近的用时，从早到晚
statistics-no-clues = 不用提示解开一道线索谜题，这里就会显示你在该难度和尺寸下的用时。
statistics-no-stones = 下完一局连子棋，这里就会显示你与该对手的胜负记录。
statistics-record = { NUMBER($wins) }胜 · { NUMBER($losses) }负 · { NUMBER($draws) }平
statistics-sides = 黑方{ NUMBER($black) }胜 · 白方{ NUMBER($white) }胜 · { NUMBER($draws) }平
