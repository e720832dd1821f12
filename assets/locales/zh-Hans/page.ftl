### Simplified Chinese. The English file has the comments.

page-description = Victor Engel 的方块游戏：拼对每条边，找出隐藏图案，再在上面下连子棋。
page-app-description = 拼对每条边，找出隐藏图案，再在上面下连子棋。

page-your-move = ({ $count }) 轮到你了 · Tile Rotation

page-push-your-move = 轮到你了
page-push-paired = 你的对局已开始
page-push-rematch = 对方想再来一局
page-push-ended = 你的对局已结束
page-push-low-time = 你的时间快用完了
page-push-other = 你的对局有新消息

page-board = 棋盘
page-loading = 正在加载
page-use-screen-reader = 使用屏幕阅读器

page-open-in-app = 在应用中打开
page-play-in-browser = 在这里玩

page-needs-javascript = 游戏需要 JavaScript，但它已被关闭。
page-needs-webgl = 游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换一个浏览器。
page-load-failed = 游戏无法在此浏览器中启动。
page-no-connection = 无法加载游戏。请检查网络连接。
page-server-status = 无法加载游戏：服务器返回了{ $status }。
page-graphics-lost = 浏览器停止了游戏的图形显示。
page-fault = 游戏出错了。
page-other-tab = 游戏已转到另一个标签页。
page-bad-link = 这个链接有问题。{ $reason }

page-try-again = 重试
page-carry-on = 从上一步继续
page-play-in-this-tab = 在这里玩
page-play-without-link = 不用链接，直接玩

page-copy-prompt = 请复制以下内容：
page-paste-prompt = 请粘贴代码或链接：
