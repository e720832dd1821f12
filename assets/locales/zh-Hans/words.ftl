### Simplified Chinese. The English file has the comments.

title = Tile Rotation
thousands-separator = ,
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units }.{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $year }年{ $month }月{ $day }日
moves = { NUMBER($moves) }步
points = { NUMBER($points) }分
colour = { $colour ->
        [black] 黑方
       *[white] 白方
    }
grade = { $grade ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
design = { $design ->
        [side-arrow] 箭头两侧
        [end-arrow] 箭头首尾
        [gradient] 渐变
        [diagonal] 对角
        [arcs] 圆弧
        [gender] 性别
        [wavy] 波浪
       *[basic] 基础
    }
fade-dark = { $alternative ->
        [yes] 蓝色
       *[no] 绿色
    }
fade-light = { $alternative ->
        [yes] 橙色
       *[no] 红色
    }
fades-meet = { fade-dark }接{ fade-dark }，{ fade-light }接{ fade-light }
what-must-meet = 转动方块，让{ $design ->
        [side-arrow] 箭头左侧接左侧，右侧接右侧
        [end-arrow] 箭尾接箭尾，箭头接箭头
        [gradient] 相接的边按顺时针看都以同一种颜色开头
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] 粉色接粉色，蓝色接蓝色
        [wavy] 粉色接粉色，蓝色接蓝色
       *[basic] 黑色接黑色，白色接白色
    }。
outcome-winner = { $mine ->
        [yes] 你赢了
       *[no] { colour }获胜
    }
outcome-side = { $who ->
        [me] 你作为{ colour }获胜
       *[other] { colour }获胜
    }
outcome-longer = { outcome-side }，最长链为{ $won }子，{ $who ->
        [them] 你的是{ $lost }子
       *[other] 对方是{ $lost }子
    }。
outcome-as-long = { outcome-side }。双方最长链都是{ $won }子，由其余的链分出胜负。
outcome-points = { outcome-side }，{ $won }比{ $lost }。
outcome-draw = 平局，双方各得{ $score }分。
rules-unsaved = 自定义
rules-numbered = 我的规则{ $number }
deleted-player = 已删除的玩家
