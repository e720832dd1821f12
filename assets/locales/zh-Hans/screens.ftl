### Simplified Chinese. The English file has the comments.

back = 返回
open-link = 打开复制的链接
columns = 列数
rows = 行数

menu-resume-puzzle = 继续谜题
menu-resume-clues = 继续线索谜题
menu-resume-stones = 继续连子棋
menu-games-detail = { NUMBER($games) }局进行中
menu-daily = 每日一题
menu-daily-solved = 已解开
menu-daily-clues = 每日线索
menu-streak = { $days ->
        [0] 往日题目
       *[other] 连续{ NUMBER($days) }天
    }
menu-journey-done = 全部解开
menu-clues-detail = 三种难度
menu-puzzle-detail = 任意尺寸
menu-stones-detail = 双人游戏
menu-online-detail = 两台设备
menu-online-due = { $matches ->
        [1] 轮到你了
       *[other] { $matches }场对局轮到你
    }
menu-leaderboards = 成绩
menu-statistics = 统计
menu-learn = 帮助
menu-about = 关于与隐私
menu-back = 继续

games-title = 你的游戏
games-puzzle = 谜题，{ $size }
games-daily = 每日一题，{ $date }
games-clues = 线索：{ $recipe }
games-daily-clues = 线索，{ $date }
games-solved-in = 用时 { $time } 解开
games-friend = 双人连子棋
games-computer = 连子棋，{ $level }
games-match = 对局 { $code }
games-not-begun = 尚未开始
games-matching = 拼边中，{ moves }
games-aligning = 对齐中，{ moves }
games-placing = 落子中，{ moves }
games-arranging = 整理中
games-finished = 已结束
games-unsent = 等待发送
games-more = { $name }的更多操作
games-delete = 删除
games-undelete = 撤销删除

puzzle-title = 谜题
puzzle-size = 尺寸
puzzle-ranked-size = { $size } 计入排行榜。其他尺寸会记录个人最佳。
puzzle-deals = 题目
puzzle-restart = 重新开始
puzzle-restart-detail = 再做一次这道题目，不计排名
puzzle-share-detail = 用链接发送这道题目
puzzle-open-detail = 题目、棋局或规则
puzzle-deal = 出题

designs-title = 样式
designs-warning = 选择样式会重新出题，按“撤销”可以恢复。
designs-for-clues = 线索谜题只使用能一眼看出边的颜色的样式。
designs-help = “{ design }”的说明
designs-next = 下一个样式
designs-previous = 上一个样式
designs-match = 这样是对的
designs-mismatch = 这样不对
designs-gradient-rule = 顺时针绕方块看：每条边以它开头的颜色为准。{ fade-dark }开头的边要接{ fade-dark }开头的边，{ fade-light }要接{ fade-light }。
designs-gradient-trap = 看起来连成一片，但在相接处，上面的以{ fade-light }开头，下面的以{ fade-dark }开头。

stones-title = 连子棋
stones-opponents = 与朋友或电脑对战
stones-against = 对手
stones-friend = 朋友
stones-computer-starts = 电脑先手
stones-computer-starts-detail = 电脑先走，并自选颜色
stones-rules = 规则
stones-purpose = { $preset ->
        [classic] 发明者的规则：落子、移动或丢弃
        [match] 棋子落下后不再移动
        [duel] 棋盘更小，只封闭一个回合
        [quick] 适合第一局，五分钟下完
       *[tournament] 用禁用方块防止模仿对手
    }
stones-fixed = { $size }，不可移动
stones-movable = { $size }，可移动
stones-captures = { $size }，可吃子
stones-blocked = { $size }，禁用{ $blocked }块
stones-change-rules = 修改规则
stones-share = 分享本局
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
test-running = 中等难度的电脑与自己对战{ $games }局。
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
strings-close = 关闭

leaderboards-title = 排行榜
leaderboard = 排行榜
leaderboard-device = 此设备
leaderboard-server = 所有人
leaderboard-period = 时段
leaderboard-all-time = 总榜
leaderboard-week = 本周
leaderboard-daily = 每日一题
leaderboard-waiting = 有{ NUMBER($count) }项成绩等待发送。
leaderboard-private = 你的成绩不会上传到这里。可在“设置”的“上传我的成绩”中更改。
leaderboard-sign-in = 登录 { $name } 即可查看其成绩。
leaderboard-own-screen = { $name } 会在自己的界面中显示成绩。
leaderboard-empty = 还没有成绩。用这个样式解开一道新的 { $size } 题目吧，不要用提示。
leaderboard-percentile = 你位于前{ $percent }%
leaderboard-best = 最佳成绩
leaderboard-fetching = 正在获取成绩…

statistics-title = 统计
statistics-solved = 已解开
statistics-streak = 连续天数
statistics-longest = 最长连续
statistics-bests = 个人最佳
statistics-empty = 解开一道谜题，这里就会显示你在该样式和尺寸下的最佳分数与用时。
statistics-tally = { $size } · 已解开{ NUMBER($solved) }道
statistics-best = 最佳
statistics-average = 近期平均
statistics-chart = 最近的用时，从早到晚
statistics-no-clues = 不用提示解开一道线索谜题，这里就会显示你在该难度和尺寸下的用时。
statistics-record = { NUMBER($wins) }胜 · { NUMBER($losses) }负 · { NUMBER($draws) }平
statistics-sides = 黑方{ NUMBER($black) }胜 · 白方{ NUMBER($white) }胜 · { NUMBER($draws) }平
statistics-no-stones = 下完一局连子棋，这里就会显示你与该对手的胜负记录。
statistics-unranked = 不计排名

learn-title = 玩法
learn-puzzle = 学习谜题
learn-puzzle-detail = 只需六步
learn-stones = 学习连子棋
learn-stones-detail = 只需三步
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
learn-clue-keys-do = 下一条线索、标记或退回、保留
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

rule-match = 1 · 拼对每条边
rule-match-text = 转动方块，让黑色接黑色，白色接白色。松动的红色方块表示有边没拼对。棋盘首尾相连：上接下，左接右。
rule-align = 2 · 找出隐藏图案
rule-align-text = 现在整排一起转动。黄色方块与隐藏图案不同：转动它们所在的排，直到黄色全部消失。“最少”是两个阶段各自所需的最少步数之和。步数越少、用时越短，得分越高。
rule-place = 轮流落子
rule-place-text = 把棋子放到空方块上。它周围的方块会对双方封闭两个回合。你随时可以转动各排，这不占用回合。
rule-link = 把棋子连成链
rule-link-text = 两枚同色棋子之间的边与它们同色时，它们就相连。两子链得100分，每多一子，得分变为十倍。所以胜负几乎总是由最长链决定。
rule-arrange = 双方各自整理
rule-arrange-text = 棋盘下满后，双方各自按自己的棋子转动各排，并按转好的棋盘计分。图中黑方连成一条五子链，白方连成两条三子链，黑方获胜。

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
settings-theme-detail = “系统”会跟随设备的日间和夜间设置。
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
about-screen-reader = 屏幕阅读器
about-screen-reader-text = 屏幕阅读器无法朗读此应用，但可以朗读游戏的网页版。用备份可以把你的游戏带过去。
about-screen-reader-link = 发送网页版链接
about-licences = 许可证
about-licences-text = 本游戏是开源软件，采用 MIT 或 Apache 2.0 许可证。它用 Bevy 制作，字体为采用 SIL Open Font License 的 Manrope 和 Noto Sans。游戏附带的 NOTICES.txt 包含所有组件的许可证。

online-title = 在线
online-new = 新对局
online-new-detail = 规则：{ $rules }（在“连子棋”中设置）
online-join = 用代码加入
online-matches = 你的对局
online-none = 还没有。
online-fetching = 正在获取你的对局…
online-you-are = 你是 { $name }
online-delete = 删除我的玩家
online-friend = 与朋友对局
online-clock = 新对局的计时
online-pace = { $pace ->
        [live] 实时
        [slow] 慢棋
       *[none] 不计时
    }
online-timed = { $pace }{ $rated ->
        [yes] ，计等级分
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = 你的邀请
online-rematch = 想再来一局
online-stale = { $why }{ $any ->
        [yes] 这是上次获取的列表。
       *[no] { "" }
    }
online-invitation-kept = 邀请 { $code } 正在等待服务器。
online-no-player = 你
online-notify = 轮到我时通知我
online-notify-detail = 通过此浏览器发送通知
online-transfer-how = 要在其他设备或浏览器上用同一个玩家，请在这里显示代码，再到那边输入。
online-transfer = 显示我的代码
online-take-over = 输入我的代码
transfer-how = 在另一台设备上依次选择“菜单”“在线”“输入我的代码”。
transfer-care = 代码在{ $minutes }分钟内有效，只能用一次。任何人输入后都能以你的身份游戏，请勿告诉他人。
seek-title = 寻找对手（计等级分）
seek-name = { $live ->
        [yes] 实时
       *[no] 慢棋
    }
seek-detail = { $live ->
        [yes] 每方5分钟
       *[no] 每步3天
    }
seek-waiting = 正在寻找…
seek-cancel = 点按停止
seek-unreachable = 没有连接
seek-meanwhile = 先和电脑下一局
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = 天梯
ladder-own = 你的等级分
ladder-near-you = 你的名次
ladder-empty = 天梯上还没有人。
ladder-games-needed = 问号表示你的等级分是暂定的。再下{ $games }场对局即可登上天梯。
ladder-about = 通过“寻找对手”开始的对局计等级分。每个人都从1500分开始。
online-inviting = 等待玩家加入
online-your-turn = 轮到你了
online-their-turn = 轮到对方
online-won = 胜
online-lost = 负
online-drawn = 平
online-abandoned = 未进行

keypad-title = 对局代码
keypad-transfer-title = 你的玩家代码
keypad-take-over = 使用该玩家
keypad-erase = 删除
keypad-join = 加入
keypad-joining = 正在加入…

invite-title = 邀请玩家
invite-how = 让朋友输入此代码、扫描二维码，或打开你的链接。
invite-cancel = 取消对局
invite-send = 发送链接

match-title = 对局
match-about = { $present ->
        [yes] 在场
       *[no] 已离开
    } · 你是{ colour } · 对局 { $code }
match-may-leave = 你可以离开后再回来。如果对手长时间不在，你可以申请判胜。
match-ratings = 等级分：你{ $own }，对方{ $opponent }
match-clock-terms = { $live ->
        [yes] 你有5分钟，每走一步加5秒，另有5分钟用于整理。
       *[no] 你每步有3天，另有3天用于整理。
    }离开期间仍会计时，超时判负。
match-resign = 认输
match-claim = 申请判胜

ask-hint = 要看提示吗？
ask-hint-why = 使用提示后，本局不计入排行榜和个人最佳。
ask-hint-no = 暂不
ask-hint-yes = 显示提示

ask-post = 要上传成绩吗？
ask-post-why = 你计入排名的游戏会发送到游戏服务器，所有人都能看到你以化名显示的最佳成绩。可在“设置”中更改。
ask-post-no = 不公开
ask-post-yes = 上传成绩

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
