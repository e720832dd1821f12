### Simplified Chinese. The English file has the comments.

facts = { $first } · { $next }
stars = { $count }颗星

welcome = 你想学什么？
welcome-skip = 直接玩这一盘

you-title = 你
menu-today = 今日
menu-streak = { $days ->
        [0] 日历
       *[other] 连续{ NUMBER($days) }天
    }
menu-mend = 补上连续天数
menu-spoken-daily = 今日：{ $name }{ $solved ->
        [yes] ，已解开
       *[no] { "" }
    }
menu-chapter = 第{ $chapter }章，共{ $chapters }章
menu-puzzle-detail = 转动方块，找出图案
menu-stones = 连子棋
menu-stones-detail = 连出最长的链
menu-online-due = { $matches ->
        [1] 轮到你了
       *[other] { $matches }场对局轮到你
    }
puzzle-new = 新谜题
puzzle-this = 这道谜题
clues-new = 新线索谜题
clues-options = 难度和尺寸
games-ranked = { $ranked ->
        [yes] 计入排名
       *[no] 不计排名
    }
transfer-how = 在另一台设备上依次选择“菜单”“连子棋”“在线”“输入我的代码”。

calendar-spoken-day = { $date }：3道中已解开{ $solved }道
calendar-streak = { $days ->
        [0] 在当天解开三道中的任意一道，就开始累计连续天数。
       *[other] 你已连续解题{ NUMBER($days) }天。解开三道中的任意一道即可保持。
    }
calendar-mend = 你错过了{ $date }。今天解开那天的任意一道，连续天数就能继续。
calendar-next = 新的三道将在午夜更新，还有{ $hours }小时{ $minutes }分钟。

lesson = { $chapter }，{ $place }
chapter-ends = 本章结束。下一章：{ $chapter }。
journey-play = 开始：{ $lesson }
journey-open = 全部都已开放，可以先跳过，以后再回来。
course-title = 学习连子棋
course-chapter = { $chapter ->
        [turns] 链要转弯
        [longest] 最长的才算
        [wrap] 绕过边界
        [in-step] 步调一致
        [gaps] 两条路相连
       *[blocking] 切断对方
    }
practice-first = 你的第一局
practice-closed = 一场短局
practice-aim-title = 最长的链获胜
practice-aim = 你执黑先行。双方轮流落子，直到棋盘放满，再转动各排，连出你最长的链。棋盘的对边相通，打叉的方块不能落子。
practice-closes-title = 棋子会封闭相邻方块
practice-closes = 新棋子周围的{ $tiles }个方块会封闭{ $turns }个回合，所以对方能先下到那里。空方块只剩{ $free }个时，不再封闭。
practice-gaps-title = 所以要留两条路
practice-gaps = 把棋子角对角摆放。这样两个方块中的任意一个都能连起它们，而对方一次只能占一个。

win-moves = 用{ moves }解开
win-time = 用时 { $time } 解开
win-clues = 所有线索都成立
win-par = 最少{ NUMBER($par) }步
win-best = 你在“{ design }”的最佳成绩
win-your-best = 你的最佳：{ $best }
win-average = 近期平均：{ $time }
win-rank = { $leaderboard }：第{ NUMBER($rank) }名
win-hinted = 用了提示
win-third-star-par = 不用提示并达到最少步数，才能得三星。
win-third-star-locks = 不用提示且没有锁错，才能得三星。
win-picture = 把图案存为图片
backup-saved-as = 已保存为 { $path }
backup-in-downloads = 已保存到“下载”文件夹，名为 { $name }
backup-not-written = 无法写入文件（{ $why }）。
refused-problem = 没有第{ $number }道残局：课程共有{ $last }道。
