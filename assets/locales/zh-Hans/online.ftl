### Simplified Chinese. The English file has the comments.

match-other-server = 无法连接此对局的服务器。
match-not-yours = 这是另一位玩家的对局，或者服务器上已没有它。
match-reconnecting = 没有连接。正在重试…
match-move-waits = 没有连接。你的这一步正等待发送。
match-resignation-waits = 没有连接。你的认输正等待发送。
match-inviting = 正在等待玩家。代码是 { $code }。
match-unopened = { $mine ->
        [yes] 轮到你了。
       *[no] { "" }
    }{ $name } 打开对局后开始计时。
match-outage = { $mine ->
        [yes] 轮到你了。
       *[no] { "" }
    }服务器中断的时间不计。稍后继续计时。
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
match-no-show = { $theirs ->
        [yes] { $name } 没有来，本局不计。
       *[no] 你没有及时打开对局，本局不计。
    }
match-expired = 对局已过期。
match-move-limit = 平局：对局已达到步数上限。
match-rematch-offered = { $result }已邀请再来一局。
match-rematch-wanted = { $result }对方想再来一局。
button-withdraw = 撤回
rated-copy = 这是你仍在下的等级分对局。结束前电脑不会参与。
refused-no-server = 这份游戏没有配置服务器。请在浏览器中打开链接。
share-invitation = 来 { title } 和我下一局吧。代码是 { $code }。
move-taken-back = 你的这一步已被撤回。{ $why }
move-overtaken = { $over ->
        [yes] 你的最后一步还没送到服务器，对局就结束了。
       *[no] 你已在另一台设备上落子，这里待发送的一步已取消。
    }
match-is-ready = 你的对局已就绪，在“菜单”的“连子棋”、“在线”中。
match-calls = { $name } 正在实时对局中等你。
match-low-time = { $live ->
        [yes] 与 { $name } 的对局只剩不到30秒。
       *[no] 与 { $name } 的对局只剩不到12小时。
    }
invitation-kept = 暂时无法连接服务器。邀请已保留，游戏会继续尝试。
seek-paired = { $live ->
        [yes] 已找到对手。你的上一局已保留。
       *[no] 已找到慢棋对手。双方都打开后开始。
    }
seek-again = { $name } 没有来。正在寻找其他对手…
seek-ended = 已停止寻找实时对手。
seek-gave-up = 没有人来下实时对局。慢棋可以等上好几天。
push-not-allowed = 浏览器未允许通知，或无法设置通知。
push-lapsed = 通知已停止。可在“在线”中重新开启。
transfer-spent = 你的代码已被使用或已过期。
player-afresh = 重新开始
player-afresh-detail = 服务器上没有这位玩家。该玩家会保留，服务器恢复后将自动换回。
player-other = 以 { $name } 的身份游戏
online-new = 新对局
online-new-detail = 规则：{ $rules }（在“连子棋”中设置）
online-custom-rules = 自定义规则
online-join = 用代码加入
online-matches = 你的对局
online-none = 还没有。
online-fetching = 正在获取你的对局…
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
online-match-time = { $stage } · 剩 { $time }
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
seek-title = 寻找对手（计等级分）
online-crowd = 正在对局：{ $playing }
    其他人在等：实时{ $live }，慢棋{ $slow }
seek-name = { $live ->
        [yes] 实时
       *[no] 慢棋
    }
seek-detail = { $live ->
        [yes] 每方5分钟
       *[no] 每步3天
    }
seek-waiting = 正在寻找…
seek-held = 暂缓
seek-held-for = 你有几局没有下，{ $time }后才开始寻找。
seek-held-for-games = 在等你的慢棋中落子后，才开始寻找。
online-minutes = { $minutes }分钟
seek-cancel = 点按停止
seek-unreachable = 没有连接
seek-meanwhile = 先和电脑下一局
rating = { $value }{ $provisional ->
        [yes] （暂定）
       *[no] { "" }
    }
ladder-title = 天梯
ladder-own = 你的等级分
ladder-near-you = 你的名次
ladder-empty = 天梯上还没有人。
ladder-games-needed = 再下{ $games }局至少{ $moves }步的对局即可登上天梯。
ladder-days-needed = 还需在{ $days }个不同的日子下完。
ladder-opponents-needed = 还需{ $opponents }位新对手。
ladder-about = 通过“寻找对手”开始的对局计等级分。每个人都从1500分开始。
online-inviting = 等待玩家加入
online-unopened = 请打开
online-your-turn = 轮到你了
online-their-turn = 轮到对方
online-won = 胜
online-lost = 负
online-drawn = 平
online-abandoned = 未进行
keypad-title = 对局代码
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
