### Simplified Chinese. The English file has the comments.

refused-not-your-turn = 还没轮到你。
refused-out-of-turn = 现在轮到{ colour }。
refused-too-long = 一局不能超过{ $moves }步。
refused-pinned = 这一排被图钉固定了：它已经是对的。
refused-locked = 这一排已锁定。长按把手可解锁。
refused-full = 棋盘已满。
refused-occupied = 这个方块上已有棋子。
refused-blocked = 这个方块已禁用。
refused-masked = 这个方块紧挨着新棋子，本回合封闭。
refused-no-stone = 这个方块上没有棋子。
refused-not-own = 这不是你的棋子。
refused-no-moving = 本局不能移动棋子。
refused-no-trash = 本局不能丢弃棋子。
refused-still-placing = 请先下满棋盘。
refused-over = 本局已结束。
refused-undo = 没有可撤销的操作。
refused-redo = 没有可重做的操作。
refused-position = 无法这样进行游戏（{ $cause }）。
refused-rules = 规则的第{ $line }行有误。{ $advice }
refused-rule-file = 这既不是备份，也不是规则文件（不超过 { $kilobytes } kB 的文本）。
rule-advice = { $field ->
        [version] 这些规则可能适用于更新版本的游戏。
        [name] 名称是简短的一行，放在英文双引号中。
        [size] 连子棋棋盘的长和宽须为4到12的偶数，例如 size: (8, 10)。
        [mask_turns] 封闭的回合数是0到144的整数。
        [mask_shape] 封闭的形状是 Eight 或 Four。
        [free_at] 最后不封闭的方块数是0到255的整数。
        [move_stones] 可移动的棋子是 Any、Own 或 Never。
        [trash] 能否丢弃是 true 或 false。
        [trash_takes_turn] 丢弃是否占用回合是 true 或 false。
        [scoring] 计分方式是 Stones，或底数不小于2的 Power，例如 Power(10)。
        [blocked] 禁用的方块须在棋盘内，从 (1, 1) 数起，并要留出可落子的方块。
        [capture] 吃子方式是 Never、Sandwich 或 Surround。
       *[captured] 被吃棋子的处理方式是 Removed 或 Flipped。
    }
rule-advice-unknown = 游戏中没有名为“{ $field }”的规则。
rule-advice-repeated = 规则“{ $field }”出现了两次。
rule-advice-punctuation = 请检查逗号、括号和引号。一条规则由名称、冒号和值组成，例如 size: (8, 10)。
refused-no-rules = 这个文件里没有规则。一条规则由名称、冒号和值组成，例如 size: (8, 10)。
refused-code = 无法打开：链接或代码不完整、输入有误，或来自更新的版本（{ $cause }）。
refused-no-link = 复制的内容里没有本游戏的链接或代码。
refused-invitation = 邀请不完整或输入有误：代码应为{ $digits }位数字。
refused-clue-link = 这个线索谜题的链接不完整或输入有误。
refused-level = 没有第{ $level }关：旅程共{ $last }关。
refused-link-parts = 它的各部分不匹配。
refused-file = 无法读取文件（{ $cause }）。
share-copied = 已复制，可粘贴到任何地方。
share-failed = 无法打开分享。
share-refused-by-browser = 浏览器不允许分享。
share-too-long = 本局步数太多，无法放进链接。
paste-failed = 无法读取剪贴板。
paste-refused-by-browser = 浏览器不允许粘贴。
clipboard-failed = 暂时无法使用剪贴板。
share-how-to-open = 要打开它，请复制这条消息，然后在 { title } 中依次选择“菜单”“谜题”“打开复制的链接”。
server-out-of-reach = 无法连接服务器，或服务器正忙。请稍后再试。
server-unknown-player = 服务器上没有这位玩家。
server-no-such-match = 没有这场对局，或你不在其中。
server-seat-taken = 这场对局已有两位玩家，或已结束。
server-too-many-matches = 你进行中的对局太多了。请先完成一场。
server-deal-used = 你已上传过这道谜题的成绩。
server-refused = 服务器拒绝了请求（{ $cause }）。
player-not-deleted = 没有删除任何内容。{ $why }
player-leaving = 服务器尚未确认你的玩家已删除。游戏会继续请求。
transfer-unknown = 代码输入有误、已使用或已过期。请在另一台设备上重新生成。
player-not-stored = 此设备无法保存你的玩家，你会因此失去对局席位。请腾出空间或退出无痕浏览，然后重试。
player-deleted = 你的玩家和成绩已从服务器删除。
score-refused = { $leaderboard }拒绝了一项成绩：{ $why }
store-unavailable = 这里无法使用 { $store }。
store-signing-in = 正在登录 { $store }…
store-failed = 无法打开 { $store }（{ $cause }）。
store-busy = 另一个界面已打开
store-signed-out = { $how }在此之前，你的成绩会保留。
game-center-sign-in = 请在“设置”应用的 Game Center 中登录。
play-games-sign-in = 登录 Play 游戏即可查看其排行榜。
file = { $file ->
        [game] 某一局游戏
        [games] 游戏列表
        [older] 游戏列表
        [clock] 游戏计时
        [days] 每日一题
        [clue] 线索谜题
        [problem] 每日残局
        [results] 胜负记录
        [matches] 在线对局列表
        [journey] 旅程
        [settings] 设置
        [consent] 设置
        [scores] 成绩
        [outbox] 未发送成绩
        [statistics] 统计
        [setup] 连子棋设置
        [presets] 规则预设
        [players] 在线玩家
       *[other] { $file }
    }的文件
file-newer = { file }来自更新版本的游戏。{ $outcome }
file-too-large = { file }超过了 { $megabytes } MB。{ $outcome }
file-damaged = { file }已损坏。{ $outcome }
file-unreadable = { file }无法读取（{ $why }）。{ $outcome }
file-set-aside = 它已另存为 { $name }。
file-left = 它会保持原样，新内容不会存入其中。
save-failed = 无法保存游戏（{ $why }）。你可以继续玩。
storage-other-copy = 游戏已在另一处打开
storage-other-tab = 游戏已在另一个标签页打开
storage-off = 此浏览器不允许网页保存任何内容
storage-full = 浏览器的存储空间已满
storage-refused = 浏览器拒绝了请求
storage-may-be-erased = 一周不打开，Safari 就会清除你的游戏记录。要保留它们，请在“设置”中导出备份，把游戏添加到主屏幕，再在那里导入。
cause-disk-full = 设备没有剩余空间
cause-not-allowed = 游戏没有权限
cause-not-found = 没有这个文件或文件夹
cause-folder = 这是一个文件夹
language-not-fetched = 无法获取该语言。连上网络后会自动获取。
game-kept = 你的上一局已保留。按“撤销”即可回去。
backup-written = 备份已生成。
backup-too-much = 备份最多容纳{ NUMBER($games) }局游戏、{ $megabytes } MB。请先删除一些游戏。
backup-failed = 无法打开设备上的文件。
backup-drop-it = 无法打开文件选择器。请把备份拖到此窗口中。
backup-imported = { $games ->
        [0] 备份已导入。其中的游戏这里都已经有了。
       *[other] 备份已导入，新增{ NUMBER($games) }局游戏。
    }
backup-not-imported = 无法保存备份（{ $why }）。
backup-damaged = 文件已损坏，或不是本游戏的备份。未做任何更改。
backup-newer = 这个备份来自更新版本的游戏。请先更新游戏。未做任何更改。
backup-too-large = 文件太大：备份最多容纳{ NUMBER($games) }局游戏、{ $megabytes } MB。未做任何更改。
backup-further = 备份已导入。新增{ NUMBER($added) }局游戏，{ NUMBER($further) }局游戏有新进度。
refused-encoding = 此文件未保存为 UTF-8。如果是规则文件，请重新保存为 UTF-8 文本。
player-unknown = 服务器上没有玩家 { $name }。此设备会保留该玩家，以备服务器恢复。你可以在“在线”中重新开始。
player-forgotten = 服务器上没有该玩家，因此只从此设备删除。
