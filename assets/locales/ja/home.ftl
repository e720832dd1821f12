### Japanese. The English file has the comments.

facts = { $first } · { $next }
stars = 星{ $count }つ

welcome = 何を覚えますか？
welcome-skip = この盤面でそのまま遊ぶ

you-title = あなた
menu-today = 今日
menu-streak = { $days ->
        [0] カレンダー
       *[other] { NUMBER($days) }日連続
    }
menu-mend = 連続記録をつなぐ
menu-spoken-daily = 今日：{ $name }{ $solved ->
        [yes] 、クリア
       *[no] { "" }
    }
menu-chapter = 第{ $chapter }章（全{ $chapters }章）
menu-puzzle-detail = タイルを回して模様を探す
menu-stones = 石ならべ
menu-stones-detail = 最長のチェーンを作る
menu-online-due = { $matches ->
        [1] あなたの番
       *[other] { $matches }局であなたの番
    }
puzzle-new = 新しいパズル
puzzle-this = このパズル
clues-new = 新しい手がかりパズル
clues-options = 難易度とサイズ
games-ranked = { $ranked ->
        [yes] ランキング対象
       *[no] ランキング対象外
    }
transfer-how = もう一方の端末で、「メニュー」「石ならべ」「オンライン」「コードを入力」の順に選びます。

calendar-spoken-day = { $date }：3問中{ $solved }問クリア
calendar-streak = { $days ->
        [0] 3問のどれかをその日のうちに解くと、連続記録が始まります。
       *[other] 連続記録は{ NUMBER($days) }日です。3問のどれを解いても続きます。
    }
calendar-mend = { $date }が抜けています。その日のパズルを今日1つ解けば、連続記録が続きます。
calendar-next = 次の3問は午前0時に届きます。あと{ $hours }時間{ $minutes }分です。

lesson = { $chapter }、{ $place }
chapter-ends = この章は終わりです。次は「{ $chapter }」。
journey-play = 遊ぶ：{ $lesson }
journey-open = どれも最初から遊べるので、飛ばして後で戻ってもかまいません。
course-title = 石ならべを覚える
course-chapter = { $chapter ->
        [turns] チェーンは曲がる
        [longest] 最長で決まる
        [wrap] 端をこえて
        [in-step] リズムを合わせる
        [gaps] つなぐ道は2つ
       *[blocking] 相手を切る
    }
practice-first = はじめての対局
practice-closed = 短い対局
practice-aim-title = 最長のチェーンが勝ち
practice-aim = あなたは黒で、先手です。盤面が埋まるまで交互に石を置き、そのあとラインを回して最長のチェーンをつなぎます。盤面の端は反対側へ続き、バツ印のタイルには置けません。
practice-closes-title = 石は周りを封鎖する
practice-closes = 新しい石の周り{ $tiles }枚は{ $turns }ターン封鎖されるので、相手が先にそこへ置けます。空きが{ $free }枚以下になると封鎖はなくなります。
practice-gaps-title = だから道を2つ残す
practice-gaps = 石は角と角が接するように置きましょう。2枚のタイルのどちらでもつながり、相手は一度に1枚にしか置けません。

win-moves = { moves }でクリア
win-time = { $time }でクリア
win-clues = 手がかりがすべて成立
win-par = 最短は{ NUMBER($par) }手
win-best = { design }の自己ベスト
win-your-best = 自己ベストは{ $best }
win-average = 最近の平均は{ $time }
win-rank = { $leaderboard }：{ NUMBER($rank) }位
win-hinted = ヒントあり
win-third-star-par = ヒントなしで最短なら星3つです。
win-third-star-locks = ヒントもロックの間違いもなければ星3つです。
win-picture = 模様を画像で保存
backup-saved-as = 保存先：{ $path }
backup-in-downloads = 「ダウンロード」に保存しました：{ $name }
backup-not-written = ファイルを書き出せませんでした（{ $why }）。
refused-problem = 詰め問題{ $number }はありません。コースは全{ $last }問です。
