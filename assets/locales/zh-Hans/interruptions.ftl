left-out = 有一局没能打开
left-out-why = 最近两次启动都停在同一局，所以这次启动跳过了它。
left-out-aside = 它已另存为 { $name }，下一个版本会再试一次。
fault-details = 用于报告错误的信息
other-copy = 游戏已转到另一个窗口
other-copy-why = 只有最后打开的窗口可以游玩和保存。
other-copy-play-here = 在这里玩
other-copy-no-restart = 游戏无法重新启动：{ $why }。请关闭后重新打开。
