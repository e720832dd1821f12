### Japanese. The English file has the comments.

title = Tile Rotation
thousands-separator = ,
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units }.{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $year }年{ $month }月{ $day }日
moves = { NUMBER($moves) }手
points = { NUMBER($points) }点
colour = { $colour ->
        [black] 黒
       *[white] 白
    }
grade = { $grade ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
design = { $design ->
        [side-arrow] 矢印の横
        [end-arrow] 矢印の端
        [gradient] グラデーション
        [diagonal] ななめ
        [arcs] 円弧
        [gender] ジェンダー
        [wavy] ウェーブ
       *[basic] ベーシック
    }
fade-dark = { $alternative ->
        [yes] 青
       *[no] 緑
    }
fade-light = { $alternative ->
        [yes] オレンジ
       *[no] 赤
    }
fades-meet = { fade-dark }は{ fade-dark }と、{ fade-light }は{ fade-light }と合わせましょう
what-must-meet = タイルを回して、{ $design ->
        [side-arrow] 矢印の左側どうし、右側どうしを合わせましょう
        [end-arrow] 矢印の根元どうし、先端どうしを合わせましょう
        [gradient] 時計回りに見て同じ色で始まる辺どうしを合わせましょう
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] ピンクはピンクと、青は青と合わせましょう
        [wavy] ピンクはピンクと、青は青と合わせましょう
       *[basic] 黒は黒と、白は白と合わせましょう
    }。
outcome-winner = { $mine ->
        [yes] あなたの勝ち
       *[no] { colour }の勝ち
    }
outcome-side = { $who ->
        [me] あなた（{ colour }）の勝ちです
       *[other] { colour }の勝ちです
    }
outcome-longer = { outcome-side }。最長チェーンは{ $who ->
        [them] { $won }で、あなたは{ $lost }
       *[other] { $won }対{ $lost }
    }でした。
outcome-as-long = { outcome-side }。最長はどちらも{ $won }で、残りのチェーンで決まりました。
outcome-points = { $won }対{ $lost }で、{ outcome-side }。
outcome-draw = どちらも{ $score }点で、引き分けです。
rules-unsaved = カスタム
rules-numbered = マイルール{ $number }
deleted-player = 削除済みプレイヤー
